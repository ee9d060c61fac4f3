#include "anim/BoneLinks.h"
#include "anim/ModelSpace.h"

#include <kke/anim/Blend.h>
#include <kke/anim/Retarget.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <utility>

namespace kke {
namespace {

using namespace anim;

float legLength(const RestingBody& rest) {
    float length = 0;
    for (const HumanLeg& leg : rest.body.legs) {
        length += glm::distance(rest.at(leg.upper), rest.at(leg.lower)) +
                  glm::distance(rest.at(leg.lower), rest.at(leg.foot));
    }
    return length / 2;
}

/// Between the tops of the thighs. Rigs differ in where the hips' own bone starts.
Vec3 pelvisOf(const Humanoid& body, std::span<const Mat4> matrices) {
    return Vec3(matrices[body.legs[0].upper][3] + matrices[body.legs[1].upper][3]) / 2.0f;
}

float ankleHeight(const RestingBody& rest) {
    return (rest.at(rest.body.legs[0].foot).y + rest.at(rest.body.legs[1].foot).y) / 2;
}

/// m: how far the lowest of the heel, ball and tip of a foot has risen from the ground. No rig marks all three, so
/// they are placed by the usual proportions of a foot.
float soleHeight(const RestingBody& rest, const HumanLeg& leg, std::span<const Mat4> matrices) {
    constexpr float kHeelBehindAnkle = 0.45f; // Both as shares of the way from the ankle to the ball.
    constexpr float kTipBeyondBall = 0.7f;
    const auto rise = [&](int bone, Vec3 point) {
        return transformPoint(matrices[bone] * glm::inverse(rest.matrices[bone]), point).y - point.y;
    };
    const Vec3 ball = rest.at(leg.toes);
    const Vec3 along = atHeight(onGround(ball - rest.at(leg.foot)));
    return std::min({rise(leg.foot, ball - along * (1 + kHeelBehindAnkle)), rise(leg.foot, ball),
                     rise(leg.toes, ball + along * kTipBeyondBall)});
}

/// Copies poses, one at a time.
class PoseCopier {
public:
    PoseCopier(RestingBody source, RestingBody target)
        : m_source(std::move(source)),
          m_target(std::move(target)),
          m_facing(rotationFromYaw(yawFromDirection(m_target.body.forward) - yawFromDirection(m_source.body.forward))),
          m_scale(legLength(m_target) / legLength(m_source)),
          m_links(linkBones(m_source, m_target, m_facing)),
          m_from(m_source.matrices.size()),
          m_to(m_target.matrices.size()) {}

    [[nodiscard]] float scale() const { return m_scale; }
    [[nodiscard]] std::span<const BoneLink> links() const { return m_links; }

    [[nodiscard]] Pose copy(const Pose& from) {
        boneMatrices(*m_source.skeleton, from, m_from);
        Pose pose = skeleton().restPose();
        for (const BoneLink& link : m_links) {
            const Quat turn = blendRotations(sourceTurn(link.source), sourceTurn(link.nextSource), link.fraction);
            const Quat wanted = m_facing * turn * link.align * rotationOf(m_target.matrices[link.bone]);
            turnBone(skeleton(), link.bone,
                     wanted * glm::conjugate(rotationOf(boneMatrix(skeleton(), pose, link.bone))), pose);
        }
        placeHips(pose);
        boneMatrices(skeleton(), pose, m_to);
        for (const BodySide side : {BodySide::Left, BodySide::Right}) {
            const HumanLeg& leg = m_target.body.leg(side);
            placeFoot(leg, ankleFor(m_source.body.leg(side), leg), pose);
        }
        return pose;
    }

private:
    [[nodiscard]] const Skeleton& skeleton() const { return *m_target.skeleton; }

    [[nodiscard]] Quat sourceTurn(int bone) const {
        return rotationOf(m_from[bone]) * glm::conjugate(rotationOf(m_source.matrices[bone]));
    }

    void placeHips(Pose& pose) {
        const Vec3 pelvis = pelvisOf(m_source.body, m_from);
        Vec3 wanted = pelvisOf(m_target.body, m_target.matrices) +
                      m_facing * (pelvis - pelvisOf(m_source.body, m_source.matrices)) * m_scale;
        wanted.y = ankleHeight(m_target) + (pelvis.y - ankleHeight(m_source)) * m_scale;

        boneMatrices(skeleton(), pose, m_to);
        const int hips = m_target.body.hips;
        const Mat3 toParent = glm::inverse(Mat3(boneMatrix(skeleton(), pose, skeleton().bones[hips].parent)));
        pose[hips].position += toParent * (wanted - pelvisOf(m_target.body, m_to));
    }

    /// Where the ankle goes for the stride and the sole's height to be the source's, to scale.
    [[nodiscard]] Vec3 ankleFor(const HumanLeg& from, const HumanLeg& to) const {
        Vec3 ankle = Vec3(m_to[to.upper][3]) + m_facing * Vec3(m_from[from.foot][3] - m_from[from.upper][3]) * m_scale;
        if (from.toes >= 0 && to.toes >= 0) {
            // A foot that dips a little is meant to be on the ground, and a bigger foot would show the dip more.
            const float height = soleHeight(m_source, from, m_from) * m_scale;
            const float wanted = height > 0 ? height : std::min(height + 0.04f * legLength(m_target), 0.0f);
            ankle.y = m_to[to.foot][3].y + wanted - soleHeight(m_target, to, m_to);
        } else {
            ankle.y = m_target.at(to.foot).y + (m_from[from.foot][3].y - m_source.at(from.foot).y) * m_scale;
        }
        return ankle;
    }

    /// The leg is nearly there already. Each bone swings the least that it can, so none is twisted.
    void placeFoot(const HumanLeg& leg, Vec3 ankle, Pose& pose) const {
        const Vec3 hip = m_to[leg.upper][3];
        const Vec3 thigh = Vec3(m_to[leg.lower][3]) - hip;
        const Vec3 shin = m_to[leg.foot][3] - m_to[leg.lower][3];
        const float upper = glm::length(thigh);
        const float lower = glm::length(shin);
        const Vec3 aim = normalizeOr(ankle - hip, -kUp);
        const float reach =
            std::min(std::max(glm::distance(ankle, hip), std::abs(upper - lower) + 0.01f * upper), upper + lower);

        // A straight leg shows no bend, and then the kneecap says which way to go.
        const Vec3 kneecap = rotationOf(m_to[leg.upper]) * glm::conjugate(rotationOf(m_target.matrices[leg.upper])) *
                             m_target.body.forward;
        const Vec3 wasAim = normalizeOr(thigh + shin, aim);
        const Vec3 bend = arcBetween(wasAim, aim) * across(thigh + kneecap * 0.1f * upper, wasAim, anyAcross(wasAim));
        const Vec3 knee = middleJoint(upper, lower, reach, aim, bend);

        const Quat thighTurn = arcBetween(thigh, knee);
        const Quat shinTurn = arcBetween(shin, aim * reach - knee);
        turnBone(skeleton(), leg.upper, thighTurn, pose);
        turnBone(skeleton(), leg.lower, shinTurn * glm::conjugate(thighTurn), pose);
        turnBone(skeleton(), leg.foot, glm::conjugate(shinTurn), pose);
    }

    RestingBody m_source;
    RestingBody m_target;
    Quat m_facing;
    float m_scale;
    std::vector<BoneLink> m_links;
    std::vector<Mat4> m_from; ///< The source's bones in the pose being copied, to model space.
    std::vector<Mat4> m_to;
};

/// A file may rest with its knees turned out and nearly straight. Their true hinges show when the clip bends them.
void learnKnees(const Clip& clip, std::span<const float> times, RestingBody& rest) {
    const Skeleton& skeleton = *rest.skeleton;
    Pose pose = skeleton.restPose();
    std::array<float, 2> deepest{0.5f, 0.5f}; // The sine of 30 degrees.
    for (const float time : times) {
        sampleClip(clip, time, pose);
        for (std::size_t side = 0; side < deepest.size(); ++side) {
            const HumanLeg& leg = rest.body.legs[side];
            const Mat4 thigh = boneMatrix(skeleton, pose, leg.upper);
            const Vec3 knee = bonePosition(skeleton, pose, leg.lower);
            const Vec3 hinge = glm::cross(normalizeOr(knee - Vec3(thigh[3]), kUp),
                                          normalizeOr(bonePosition(skeleton, pose, leg.foot) - knee, kUp));
            if (glm::length(hinge) > deepest[side]) {
                deepest[side] = glm::length(hinge);
                rest.knees[side] = rotationOf(rest.matrices[leg.upper]) * glm::conjugate(rotationOf(thigh)) * hinge;
            }
        }
    }
}

/// The clip's own keys, so that sharp moments are kept, and more between those that are far apart.
std::vector<float> sampleTimes(const Clip& clip) {
    constexpr float kMinGap = 1.0f / 125;
    constexpr float kMaxGap = 1.0f / 29;
    constexpr float kMaxPieces = 64;
    std::vector<float> keys{clip.seconds};
    for (const BoneTrack& track : clip.tracks) {
        for (const auto* times : {&track.position.times, &track.rotation.times}) {
            std::ranges::copy_if(*times, std::back_inserter(keys),
                                 [&](float time) { return time < clip.seconds - kMinGap; });
        }
    }
    std::ranges::sort(keys);
    std::vector<float> times{0};
    for (const float key : keys) {
        const float last = times.back();
        if (key - last >= kMinGap) {
            const int pieces = static_cast<int>(std::min(std::ceil((key - last) / kMaxGap), kMaxPieces));
            for (int i = 1; i <= pieces; ++i) {
                times.push_back(std::lerp(last, key, static_cast<float>(i) / static_cast<float>(pieces)));
            }
        }
    }
    return times;
}

} // namespace

Result<Clip> retargetClip(const Clip& clip, const Skeleton& source, const Skeleton& target) {
    const auto from = findHumanoid(source, formatText("the skeleton of \"{}\"", clip.name));
    KKE_TRY(from);
    const auto to = findHumanoid(target, formatText("the skeleton to play \"{}\" on", clip.name));
    KKE_TRY(to);
    const std::vector<float> times = sampleTimes(clip);
    RestingBody resting(source, *from);
    learnKnees(clip, times, resting);
    PoseCopier copier(std::move(resting), {target, *to});

    Clip result{.name = clip.name, .seconds = clip.seconds, .groundSpeed = clip.groundSpeed * copier.scale()};
    for (const BoneLink& link : copier.links()) {
        result.tracks.push_back({.bone = link.bone, .rotation = {.times = times}});
    }
    Keyframes<Vec3>& travel = result.tracks.front().position; // All the others hang from the hips.
    travel.times = times;

    Pose shown = source.restPose();
    for (const float time : times) {
        sampleClip(clip, time, shown);
        const Pose pose = copier.copy(shown);
        travel.values.push_back(pose[to->hips].position);
        for (BoneTrack& track : result.tracks) {
            std::vector<Quat>& values = track.rotation.values;
            const Quat rotation = pose[track.bone].rotation;
            values.push_back(!values.empty() && glm::dot(values.back(), rotation) < 0 ? -rotation : rotation);
        }
    }
    return result;
}

} // namespace kke
