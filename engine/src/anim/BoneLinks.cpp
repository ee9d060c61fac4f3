#include "anim/BoneLinks.h"

#include "anim/ModelSpace.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace kke::anim {
namespace {

/// Frames for a limb's two bones, which say how they lie whatever their own axes: X along the bone, Y the hinge.
std::array<Quat, 2> limbFrames(const RestingBody& rest, int upper, int lower, int end, Vec3 hinge) {
    return {frameOf(rest.at(lower) - rest.at(upper), hinge), frameOf(rest.at(end) - rest.at(lower), hinge)};
}

std::array<Quat, 2> armFrames(const RestingBody& rest, const HumanArm& arm) {
    const Vec3 hinge = restingHinge(rest.at(arm.upper), rest.at(arm.lower), rest.at(arm.hand), rest.body.forward);
    return limbFrames(rest, arm.upper, arm.lower, arm.hand, hinge);
}

Quat handFrame(const RestingBody& rest, const HumanArm& arm) {
    const Mat3 hand(rest.matrices[arm.hand]);
    return frameOf(hand * arm.fingerDirection, hand * arm.palmDirection);
}

/// The same finger, or else the nearest that there is: a mitten moves all four.
const std::vector<int>& fingerFor(const HumanArm& arm, int finger) {
    int best = finger;
    for (int other = 1; other < 5 && finger > 0; ++other) {
        if (!arm.fingers[other].empty() &&
            (arm.fingers[best].empty() || std::abs(other - finger) < std::abs(best - finger))) {
            best = other;
        }
    }
    return arm.fingers[best];
}

class Linker {
public:
    Linker(const RestingBody& source, const RestingBody& target, Quat facing)
        : m_source(source), m_target(target), m_upright(glm::conjugate(facing)) {}

    /// Both stand upright, so the trunk needs no aligning.
    void trunk() {
        const Humanoid& from = m_source.body;
        const Humanoid& to = m_target.body;
        link(to.hips, from.hips, m_upright);
        spread(to.spine, from.hips, from.spine);
        const auto withHead = [](const Humanoid& body) {
            std::vector<int> bones = body.neck;
            bones.push_back(body.head);
            return bones;
        };
        spread(withHead(to), from.spine.back(), withHead(from));
    }

    void arm(std::size_t side) {
        const HumanArm& from = m_source.body.arms[side];
        const HumanArm& to = m_target.body.arms[side];
        link(to.collar, from.collar, m_upright);
        const auto had = armFrames(m_source, from);
        const auto has = armFrames(m_target, to);
        link(to.upper, from.upper, had[0] * glm::conjugate(has[0]));
        link(to.lower, from.lower, had[1] * glm::conjugate(has[1]));
        const Quat hand = handFrame(m_source, from) * glm::conjugate(handFrame(m_target, to));
        link(to.hand, from.hand, hand);
        for (int i = 0; i < 5; ++i) {
            finger(fingerFor(from, i), to.fingers[i], hand);
        }
    }

    /// Feet are flat in both, however high their ankles.
    void leg(std::size_t side) {
        const HumanLeg& from = m_source.body.legs[side];
        const HumanLeg& to = m_target.body.legs[side];
        const auto had = limbFrames(m_source, from.upper, from.lower, from.foot, m_source.knees[side]);
        const auto has = limbFrames(m_target, to.upper, to.lower, to.foot, m_target.knees[side]);
        link(to.upper, from.upper, had[0] * glm::conjugate(has[0]));
        link(to.lower, from.lower, had[1] * glm::conjugate(has[1]));
        link(to.foot, from.foot, m_upright);
        link(to.toes, from.toes, m_upright);
    }

    std::vector<BoneLink> take() {
        std::ranges::stable_sort(m_links, {}, &BoneLink::bone);
        return std::move(m_links);
    }

private:
    void link(int bone, int source, Quat align) {
        if (bone >= 0 && source >= 0) {
            m_links.push_back({.bone = bone, .source = source, .nextSource = source, .align = align});
        }
    }

    /// Lays one chain evenly along another, which hangs from `base`. Their last bones match.
    void spread(const std::vector<int>& bones, int base, const std::vector<int>& sources) {
        for (std::size_t i = 0; i < bones.size(); ++i) {
            const std::size_t place = (i + 1) * sources.size();
            const std::size_t whole = place / bones.size();
            m_links.push_back({.bone = bones[i],
                               .source = whole == 0 ? base : sources[whole - 1],
                               .nextSource = sources[std::min(whole, sources.size() - 1)],
                               .fraction = static_cast<float>(place % bones.size()) / static_cast<float>(bones.size()),
                               .align = m_upright});
        }
    }

    /// The last bone has no end to point at, and is aligned as the one before it.
    void finger(const std::vector<int>& from, const std::vector<int>& to, Quat align) {
        const std::size_t count = std::min(from.size(), to.size());
        for (std::size_t i = 0; i < count; ++i) {
            if (i + 1 < count) {
                align = arcBetween(align * (m_target.at(to[i + 1]) - m_target.at(to[i])),
                                   m_source.at(from[i + 1]) - m_source.at(from[i])) *
                        align;
            }
            link(to[i], from[i], align);
        }
    }

    const RestingBody& m_source;
    const RestingBody& m_target;
    Quat m_upright;
    std::vector<BoneLink> m_links;
};

} // namespace

RestingBody::RestingBody(const Skeleton& rig, Humanoid parts)
    : skeleton(&rig), body(std::move(parts)), matrices(rig.bones.size()) {
    boneMatrices(rig, rig.restPose(), matrices);
    for (std::size_t side = 0; side < knees.size(); ++side) {
        const HumanLeg& leg = body.legs[side];
        knees[side] = restingHinge(at(leg.upper), at(leg.lower), at(leg.foot), -body.forward);
    }
}

std::vector<BoneLink> linkBones(const RestingBody& source, const RestingBody& target, Quat facing) {
    Linker linker(source, target, facing);
    linker.trunk();
    for (std::size_t side = 0; side < 2; ++side) {
        linker.arm(side);
        linker.leg(side);
    }
    return linker.take();
}

} // namespace kke::anim
