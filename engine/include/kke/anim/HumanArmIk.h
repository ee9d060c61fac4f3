#pragma once

// Puts a person's palm on a point, as a person would.
//
//     animator.sample(pose);
//     solveHumanArm(skeleton, body, {.side = BodySide::Left, .target = ledge, .palmDirection = -kUp}, pose);

#include <kke/anim/Humanoid.h>

#include <optional>
#include <span>

namespace kke {

/// All in model space.
struct HumanArmIk {
    BodySide side = BodySide::Right;
    Vec3 target{0};                      ///< Where the middle of the palm should be.
    std::optional<Vec3> palmDirection;   ///< Out of the palm, into what it touches.
    std::optional<Vec3> fingerDirection; ///< Where the fingers point. With neither, the hand follows the forearm.
    std::optional<float> gripRadius;     ///< The fingers lie on a ball this large under the palm; kInfinity is flat.
    float weight = 1;                    ///< 0 leaves the pose, 1 reaches.
};

/// Turns the collarbone, upper arm, forearm and hand, and changes no length. The elbow bends only forwards, and leans
/// out and down; the collarbone lifts for a high hand and follows a far one; the wrist bends no further than a wrist
/// can. Returns the distance that is left between the palm and the target, in m.
float solveHumanArm(const Skeleton& skeleton, const Humanoid& body, const HumanArmIk& ik, std::span<Transform> pose);

/// Where the middle of a palm is, in model space.
[[nodiscard]] Vec3 palmPosition(const Skeleton& skeleton, const Humanoid& body, BodySide side,
                                std::span<const Transform> pose);

} // namespace kke
