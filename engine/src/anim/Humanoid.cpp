// Names find the limbs and the head. The hips, spine and neck are what joins those, whatever they are called.

#include "anim/BoneNames.h"
#include "anim/ModelSpace.h"

#include <kke/anim/Humanoid.h>

#include <algorithm>
#include <utility>

namespace kke {
namespace {

using anim::BoneRole;
using enum BoneRole;

std::string_view wordFor(BodySide side) {
    return side == BodySide::Left ? "left" : "right";
}

/// Each search gives -1 when it finds nothing.
class Finder {
public:
    Finder(const Skeleton& skeleton, std::string_view name) : m_skeleton(skeleton), m_name(name) {
        for (const Bone& bone : skeleton.bones) {
            m_names.push_back(anim::readBoneName(bone.name));
        }
    }

    [[nodiscard]] Result<HumanArm> arm(BodySide side) const {
        HumanArm arm{.hand = limbEnd(Hand, side, Forearm)};
        if (arm.hand < 0) {
            return fail("{}: not a humanoid: no bone is named as a {} hand", m_name, wordFor(side));
        }
        arm.lower = above(arm.hand, Forearm);
        KKE_TRY(need(arm.lower, side, "forearm", arm.hand));
        arm.upper = above(arm.lower, UpperArm, Shoulder);
        KKE_TRY(need(arm.upper, side, "upper arm", arm.lower));
        arm.collar = above(arm.upper, Collar, Shoulder);
        for (std::size_t i = 0; i < arm.fingers.size(); ++i) {
            arm.fingers[i] = chainBelow(arm.hand, static_cast<BoneRole>(std::to_underlying(Thumb) + i));
        }
        if (arm.fingers[2].empty() && !(arm.fingers[0].empty() && arm.fingers[1].empty())) {
            arm.fingers[2] = chainBelow(arm.hand, Fingers);
        }
        for (std::vector<int>& finger : arm.fingers) {
            finger.resize(std::min<std::size_t>(finger.size(), 3)); // A fourth only marks the tip.
        }
        return arm;
    }

    [[nodiscard]] Result<HumanLeg> leg(BodySide side) const {
        HumanLeg leg{.foot = limbEnd(Foot, side, Shin, Leg)};
        if (leg.foot < 0) {
            return fail("{}: not a humanoid: no bone is named as a {} foot", m_name, wordFor(side));
        }
        leg.lower = above(leg.foot, Shin, Leg);
        KKE_TRY(need(leg.lower, side, "shin", leg.foot));
        leg.upper = above(leg.lower, Thigh, Leg);
        KKE_TRY(need(leg.upper, side, "thigh", leg.lower));
        const std::vector<int> toes = chainBelow(leg.foot, Toes);
        leg.toes = toes.empty() ? -1 : toes.front();
        return leg;
    }

    [[nodiscard]] Result<> trunk(Humanoid& body) const {
        int chest = meeting(body.arms[0].upper, body.arms[1].upper);
        while (chest >= 0 && m_names[chest].role == Neck) {
            chest = m_skeleton.bones[chest].parent;
        }
        body.hips = meeting(chest, meeting(body.legs[0].upper, body.legs[1].upper));
        if (body.hips < 0) {
            return fail("{}: not a humanoid: it has no hips, from which the legs and the arms all hang", m_name);
        }
        body.spine = path(body.hips, chest);
        if (body.spine.empty()) {
            return fail("{}: not a humanoid: it has no spine between the hips, \"{}\", and the arms", m_name,
                        m_skeleton.bones[body.hips].name);
        }
        const std::vector<int> heads = chainBelow(chest, Head);
        const std::vector<int> upperSpine = chainBelow(chest, Spine); // Rigify numbers the neck and head as spine.
        if (heads.empty() && upperSpine.size() < 2) {
            return fail("{}: not a humanoid: no bone that hangs from \"{}\" is named as a head", m_name,
                        m_skeleton.bones[chest].name);
        }
        body.head = heads.empty() ? upperSpine.back() : heads.front();
        body.neck = path(chest, m_skeleton.bones[body.head].parent);
        return {};
    }

private:
    [[nodiscard]] Result<> need(int bone, BodySide side, std::string_view part, int child) const {
        if (bone < 0) {
            return fail("{}: not a humanoid: \"{}\" hangs from no bone that is named as a {} {}", m_name,
                        m_skeleton.bones[child].name, wordFor(side), part);
        }
        return {};
    }

    /// A hand or foot that is on a limb, or else any, for the message.
    [[nodiscard]] int limbEnd(BoneRole role, BodySide side, BoneRole limb, BoneRole otherwise = None) const {
        int found = -1;
        for (int bone = 0; std::cmp_less(bone, m_names.size()); ++bone) {
            if (m_names[bone].role == role && m_names[bone].side == side) {
                if (above(bone, limb, otherwise) >= 0) {
                    return bone;
                }
                found = bone;
            }
        }
        return found;
    }

    /// The first of a limb's segments, or else the nearest bone with a name that may mean the same.
    [[nodiscard]] int above(int bone, BoneRole role, BoneRole otherwise = None) const {
        int topmost = -1;
        int nearest = -1;
        for (int up = m_skeleton.bones[bone].parent; up >= 0; up = m_skeleton.bones[up].parent) {
            if (m_names[up].side == m_names[bone].side) {
                topmost = m_names[up].role == role ? up : topmost;
                nearest = nearest < 0 && otherwise != None && m_names[up].role == otherwise ? up : nearest;
            }
        }
        return topmost >= 0 ? topmost : nearest;
    }

    [[nodiscard]] std::vector<int> chainBelow(int top, BoneRole role) const {
        std::vector<int> chain;
        for (int bone = top + 1; std::cmp_less(bone, m_names.size()); ++bone) {
            if (m_names[bone].role == role && anim::hangsFrom(m_skeleton, bone, chain.empty() ? top : chain.back())) {
                chain.push_back(bone);
            }
        }
        return chain;
    }

    /// The nearest bone that both hang from.
    [[nodiscard]] int meeting(int a, int b) const {
        while (a != b) {
            int& later = a > b ? a : b;
            later = m_skeleton.bones[later].parent;
        }
        return a;
    }

    /// From a child of `top` to `bone`.
    [[nodiscard]] std::vector<int> path(int top, int bone) const {
        std::vector<int> bones;
        for (; bone != top; bone = m_skeleton.bones[bone].parent) {
            bones.insert(bones.begin(), bone);
        }
        return bones;
    }

    const Skeleton& m_skeleton;
    std::string_view m_name;
    std::vector<anim::BoneName> m_names;
};

void measureHand(std::span<const Mat4> rest, Vec3 forward, BodySide side, HumanArm& arm) {
    const auto at = [&](int bone) { return Vec3(rest[bone][3]); };
    const Vec3 wrist = at(arm.hand);
    std::vector<Vec3> knuckles;
    Vec3 sum(0);
    for (const std::vector<int>& finger : std::span(arm.fingers).subspan(1)) {
        if (!finger.empty()) {
            sum += knuckles.emplace_back(at(finger.front()) - wrist);
        }
    }
    const Vec3 toKnuckles =
        knuckles.empty() ? (wrist - at(arm.lower)) * 0.38f : sum / static_cast<float>(knuckles.size());
    const Vec3 fingers = normalizeOr(toKnuckles, -kUp);

    // A relaxed thumb points the way that the elbow folds. One that leans under the palm is a poorer guide than that.
    const Vec3 hinge = anim::restingHinge(at(arm.upper), at(arm.lower), wrist, forward);
    Vec3 thumbSide = anim::across(glm::cross(hinge, fingers), fingers, forward);
    if (knuckles.size() > 1) {
        thumbSide = anim::across(knuckles.front() - knuckles.back(), fingers, thumbSide);
    } else if (!arm.fingers[0].empty()) {
        const Vec3 thumb = anim::across(at(arm.fingers[0].back()) - wrist, fingers, thumbSide);
        thumbSide = glm::dot(thumb, thumbSide) < 0.5f ? thumb : thumbSide;
    }
    const Vec3 palm = glm::cross(fingers, thumbSide) * (side == BodySide::Left ? 1.0f : -1.0f);

    const Mat3 toHand = glm::inverse(Mat3(rest[arm.hand]));
    arm.palm = toHand * (toKnuckles * 0.65f + palm * glm::length(toKnuckles) * 0.18f);
    arm.fingerDirection = normalizeOr(toHand * fingers, kUp);
    arm.palmDirection = normalizeOr(toHand * palm, kUp);
}

/// Animals are often rigged with a person's names. Their backs are level, and their hands are down by their feet.
bool standsOnItsHands(std::span<const Mat4> rest, const Humanoid& body) {
    const auto at = [&](int bone) { return Vec3(rest[bone][3]); };
    const Vec3 hips = (at(body.legs[0].upper) + at(body.legs[1].upper)) / 2.0f;
    const Vec3 back = (at(body.arms[0].upper) + at(body.arms[1].upper)) / 2.0f - hips;
    const float knees = (hips.y + at(body.legs[0].foot).y) / 2;
    return glm::length(onGround(back)) > std::abs(back.y) && knees < hips.y &&
           std::max(at(body.arms[0].hand).y, at(body.arms[1].hand).y) < knees;
}

} // namespace

Result<Humanoid> findHumanoid(const Skeleton& skeleton, std::string_view name) {
    const Finder finder(skeleton, name);
    Humanoid body;
    for (const BodySide side : {BodySide::Left, BodySide::Right}) {
        auto arm = finder.arm(side);
        KKE_TRY(arm);
        const auto leg = finder.leg(side);
        KKE_TRY(leg);
        body.arms[std::to_underlying(side)] = std::move(*arm);
        body.legs[std::to_underlying(side)] = *leg;
    }
    KKE_TRY(finder.trunk(body));

    std::vector<Mat4> rest(skeleton.bones.size());
    boneMatrices(skeleton, skeleton.restPose(), rest);
    const auto hasLength = [&](int from, int to) { return glm::distance(rest[from][3], rest[to][3]) > 1e-6f; };
    for (const BodySide side : {BodySide::Left, BodySide::Right}) {
        const HumanArm& arm = body.arm(side);
        const HumanLeg& leg = body.leg(side);
        for (const auto& [from, to] : {std::pair(arm.upper, arm.lower), std::pair(arm.lower, arm.hand),
                                       std::pair(leg.upper, leg.lower), std::pair(leg.lower, leg.foot)}) {
            if (!hasLength(from, to)) {
                return fail("{}: not a humanoid: \"{}\" has no length", name, skeleton.bones[from].name);
            }
        }
    }
    if (standsOnItsHands(rest, body)) {
        return fail("{}: not a humanoid: it stands on four legs", name);
    }
    const Vec3 left = rest[body.legs[0].upper][3] - rest[body.legs[1].upper][3];
    body.forward = normalizeOr(glm::cross(left, kUp), {0, 0, 1});
    measureHand(rest, body.forward, BodySide::Left, body.arms[0]);
    measureHand(rest, body.forward, BodySide::Right, body.arms[1]);
    return body;
}

} // namespace kke
