#include "anim/Fingers.h"
#include "anim/ModelSpace.h"

#include <kke/anim/Blend.h>
#include <kke/anim/HumanArmIk.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using namespace anim;

// Degrees.
constexpr float kMinElbowBend = 3;
constexpr float kMaxElbowBend = 150;
constexpr float kMaxWristBend = 80;
constexpr float kMaxWristTwist = 100; // Either way from a handshake.
constexpr float kCollarLift = 22;
constexpr float kCollarReach = 18;
constexpr float kMaxCollarTurn = 35; // From its rest.

constexpr int kRounds = 6; // The hand's limits follow the forearm, and the wrist's place follows the hand.
constexpr Vec3 kAlong{1, 0, 0};

/// The chest's directions, in model space. `out` is to the arm's side.
struct Chest {
    Vec3 up;
    Vec3 forward;
    Vec3 out;
};

/// An arm in model space. Each frame has X along its bone. Y is the elbow's hinge, or for the hand, out of the palm.
struct ArmFrames {
    Quat upper;
    Quat lower;
    Quat hand;
};

class ArmSolver {
public:
    ArmSolver(const Skeleton& skeleton, const Humanoid& body, const HumanArmIk& ik, std::span<Transform> pose)
        : m_skeleton(skeleton),
          m_arm(body.arm(ik.side)),
          m_ik(ik),
          m_pose(pose),
          m_rest(skeleton.restPose()),
          m_side(ik.side == BodySide::Left ? 1.0f : -1.0f),
          m_upperLength(glm::distance(at(m_arm.upper), at(m_arm.lower))),
          m_lowerLength(glm::distance(at(m_arm.lower), at(m_arm.hand))),
          m_restHinge(restingHinge(bonePosition(skeleton, m_rest, m_arm.upper),
                                   bonePosition(skeleton, m_rest, m_arm.lower),
                                   bonePosition(skeleton, m_rest, m_arm.hand), body.forward)) {
        const Quat turn = turnFromRest(body.spine.back());
        m_chest = {turn * kUp, turn * body.forward, turn * glm::cross(kUp, body.forward) * m_side};
    }

    void solve() {
        if (!(m_upperLength > 0 && m_lowerLength > 0)) {
            return;
        }
        if (m_arm.collar >= 0) {
            moveCollar();
        }
        const Vec3 shoulder = at(m_arm.upper);
        const Quat posedForearm = frameOf(at(m_arm.hand) - at(m_arm.lower), upperFrame() * kUp);
        const Quat posedWrist = glm::conjugate(handshake(posedForearm)) * handFrame();
        const Vec3 palm = glm::conjugate(handFrame()) * (Mat3(boneMatrix(m_skeleton, m_pose, m_arm.hand)) * m_arm.palm);

        ArmFrames frames = reach(m_ik.target - shoulder, {1, 0, 0, 0});
        float twist = 0;
        for (int round = 0; round < kRounds; ++round) {
            const Quat relaxed = handshake(frames.lower);
            const Quat wrist = glm::conjugate(relaxed) * wantedHand(relaxed * posedWrist, frames.lower * kAlong);
            twist = std::clamp(wrapDegrees(glm::degrees(2 * std::atan2(wrist.x, wrist.w))), -kMaxWristTwist,
                               kMaxWristTwist);
            const Quat bend = limitRotation(arcBetween(kAlong, wrist * kAlong), kMaxWristBend);
            const Quat hand = relaxed * bend * glm::angleAxis(glm::radians(twist), kAlong);
            frames = reach(m_ik.target - hand * palm - shoulder, hand);
        }

        turnBone(m_skeleton, m_arm.upper, frames.upper * glm::conjugate(upperFrame()), m_pose);
        // The forearm takes half of the twist, so that the skin is wrung at neither of its ends.
        const Quat forearm = frames.lower * glm::angleAxis(glm::radians(twist / 2), kAlong);
        turnBone(m_skeleton, m_arm.lower, forearm * glm::conjugate(lowerFrame()), m_pose);
        turnBone(m_skeleton, m_arm.hand, frames.hand * glm::conjugate(handFrame()), m_pose);
    }

private:
    [[nodiscard]] Vec3 at(int bone) const { return bonePosition(m_skeleton, m_pose, bone); }

    [[nodiscard]] Quat turnFromRest(int bone) const { return anim::turnFromRest(m_skeleton, m_rest, m_pose, bone); }

    [[nodiscard]] Quat upperFrame() const {
        return frameOf(at(m_arm.lower) - at(m_arm.upper), turnFromRest(m_arm.upper) * m_restHinge);
    }

    [[nodiscard]] Quat lowerFrame() const {
        return frameOf(at(m_arm.hand) - at(m_arm.lower), turnFromRest(m_arm.lower) * m_restHinge);
    }

    [[nodiscard]] Quat handFrame() const {
        const Mat3 hand(boneMatrix(m_skeleton, m_pose, m_arm.hand));
        return frameOf(hand * m_arm.fingerDirection, hand * m_arm.palmDirection);
    }

    /// The hand on a forearm whose wrist neither bends nor twists.
    [[nodiscard]] Quat handshake(Quat forearm) const { return frameOf(forearm * kAlong, forearm * kUp * m_side); }

    void moveCollar() {
        const Vec3 collar = at(m_arm.upper) - at(m_arm.collar);
        const Vec3 toTarget = (m_ik.target - at(m_arm.upper)) / (m_upperLength + m_lowerLength);
        const auto lean = [&](Vec3 towards, float degrees) {
            return glm::cross(normalizeOr(collar, m_chest.out), towards) * glm::radians(degrees);
        };
        const Vec3 spin =
            lean(m_chest.up, kCollarLift * glm::smoothstep(0.0f, 1.0f, glm::dot(toTarget, m_chest.up))) +
            lean(normalizeOr(toTarget, Vec3(0)), kCollarReach * glm::smoothstep(0.85f, 1.25f, glm::length(toTarget)));
        turnBone(m_skeleton, m_arm.collar, glm::angleAxis(glm::length(spin), normalizeOr(spin, kUp)), m_pose);

        Quat& rotation = m_pose[m_arm.collar].rotation;
        const Quat rest = m_rest[m_arm.collar].rotation;
        rotation = limitRotation(rotation * glm::conjugate(rest), kMaxCollarTurn) * rest;
    }

    /// The arm that takes its wrist to `wrist`, which is measured from the shoulder.
    [[nodiscard]] ArmFrames reach(Vec3 wrist, Quat hand) const {
        const auto spanAt = [&](float bend) {
            return std::sqrt(m_upperLength * m_upperLength + m_lowerLength * m_lowerLength +
                             2 * m_upperLength * m_lowerLength * std::cos(glm::radians(bend)));
        };
        const float span = std::clamp(glm::length(wrist), spanAt(kMaxElbowBend), spanAt(kMinElbowBend));
        const Vec3 aim = normalizeOr(wrist, m_chest.forward);

        // The elbow's lean is carried along from one easy reach. Any rule must flip somewhere, and this one does so
        // only opposite that reach: through the back, where no hand goes.
        const Vec3 easy = glm::normalize(m_chest.forward + m_chest.out * 0.5f);
        const Vec3 lean = across(m_chest.out * 0.8f - m_chest.up, easy, -m_chest.up);
        const Vec3 bend = across(arcBetween(easy, aim) * lean, aim, anyAcross(aim));

        const Vec3 elbow = middleJoint(m_upperLength, m_lowerLength, span, aim, bend);
        const Vec3 hinge = glm::cross(bend, aim);
        return {frameOf(elbow, hinge), frameOf(aim * span - elbow, hinge), hand};
    }

    [[nodiscard]] Quat wantedHand(Quat following, Vec3 forearm) const {
        const Vec3 fingers = normalizeOr(m_ik.fingerDirection.value_or(Vec3(0)), Vec3(0));
        const Vec3 palm = normalizeOr(m_ik.palmDirection.value_or(Vec3(0)), Vec3(0));
        if (palm == Vec3(0)) {
            return arcBetween(following * kAlong, fingers) * following;
        }
        // A hand that pushes straight ahead has its fingers up.
        const Vec3 natural = across(forearm + m_chest.up * 0.5f, palm, anyAcross(palm));
        return frameOf(across(fingers, palm, natural), palm);
    }

    const Skeleton& m_skeleton;
    const HumanArm& m_arm;
    const HumanArmIk& m_ik;
    std::span<Transform> m_pose;
    Pose m_rest;
    float m_side; ///< 1 on the left, -1 on the right.
    float m_upperLength;
    float m_lowerLength;
    Vec3 m_restHinge;
    Chest m_chest{};
};

} // namespace

float solveHumanArm(const Skeleton& skeleton, const Humanoid& body, const HumanArmIk& ik, std::span<Transform> pose) {
    KKE_ASSERT(pose.size() == skeleton.bones.size());
    const Vec3 asked = ik.target + ik.palmDirection.value_or(Vec3(0)) + ik.fingerDirection.value_or(Vec3(0));
    if (ik.weight > 0 && std::isfinite(glm::length(asked))) {
        Pose solved(pose.begin(), pose.end());
        ArmSolver(skeleton, body, ik, solved).solve();
        const HumanArm& arm = body.arm(ik.side);
        if (ik.gripRadius.value_or(0) > 0) {
            constexpr float kAsGoodAsFlat = 100; // Palm lengths.
            const float palm = glm::length(Mat3(boneMatrix(skeleton, solved, arm.hand)) * arm.palm);
            wrapFingers(skeleton, arm, std::min(ik.gripRadius.value_or(0), kAsGoodAsFlat * palm), solved);
        }
        for (std::size_t bone = 0; bone < pose.size(); ++bone) {
            if (solved[bone].rotation != pose[bone].rotation) {
                pose[bone].rotation =
                    blendRotations(pose[bone].rotation, solved[bone].rotation, std::min(ik.weight, 1.0f));
            }
        }
    }
    return glm::distance(palmPosition(skeleton, body, ik.side, pose), ik.target);
}

Vec3 palmPosition(const Skeleton& skeleton, const Humanoid& body, BodySide side, std::span<const Transform> pose) {
    KKE_ASSERT(pose.size() == skeleton.bones.size());
    const HumanArm& arm = body.arm(side);
    return transformPoint(boneMatrix(skeleton, pose, arm.hand), arm.palm);
}

} // namespace kke
