#include "anim/Fingers.h"

#include "anim/ModelSpace.h"

#include <algorithm>
#include <cmath>

namespace kke::anim {
namespace {

constexpr float kMaxJointBend = 60; // Degrees
constexpr float kLastBoneShare = 0.9f;
constexpr float kFingerThickness = 0.19f; // From bone to skin, as a share of the way from wrist to palm.

/// The least turn about `start` that puts `end` at `radius` from `center`, or as near to that as it gets.
Quat turnOntoBall(Vec3 start, Vec3 end, Vec3 center, float radius) {
    const float length = glm::distance(start, end);
    const float span = glm::distance(start, center);
    if (!(length > 0 && span > 0)) {
        return {1, 0, 0, 0};
    }
    const Vec3 inwards = (center - start) / span;
    // A bone that starts clear of the ball goes no further in than the tangent, or its middle would not touch.
    const float reach = std::max(length, std::sqrt(std::max(span * span - radius * radius, 0.0f)));
    const Vec3 wanted = middleJoint(reach, radius, span, inwards, across(end - start, inwards, anyAcross(inwards)));
    return limitRotation(arcBetween(end - start, wanted), kMaxJointBend);
}

} // namespace

void wrapFingers(const Skeleton& skeleton, const HumanArm& arm, float radius, std::span<Transform> pose) {
    const Mat4 hand = boneMatrix(skeleton, pose, arm.hand);
    const Vec3 palm = transformPoint(hand, arm.palm);
    const Vec3 outwards = glm::normalize(Mat3(hand) * arm.palmDirection);
    const Vec3 center = palm + outwards * radius;
    const float thickness = kFingerThickness * glm::distance(palm, Vec3(hand[3]));
    const auto at = [&](int bone) { return bonePosition(skeleton, pose, bone); };

    for (const std::vector<int>& finger : arm.fingers) {
        for (const int bone : finger) {
            pose[bone].rotation = skeleton.bones[bone].rest.rotation;
        }
        for (std::size_t i = 0; i < finger.size(); ++i) {
            // Nothing marks the tip, so the last bone is taken to carry on from the one before.
            const Vec3 start = at(finger[i]);
            const Vec3 end = i + 1 < finger.size()
                                 ? at(finger[i + 1])
                                 : start + (start - at(i > 0 ? finger[i - 1] : arm.hand)) * kLastBoneShare;
            const bool thumbBase = &finger == arm.fingers.data() && i == 0;
            if (!thumbBase || glm::distance(end, center) < radius + 2 * thickness) {
                turnBone(skeleton, finger[i],
                         turnOntoBall(start, end, center, radius + thickness * (thumbBase ? 2.0f : 1.0f)), pose);
            }
        }
    }
}

} // namespace kke::anim
