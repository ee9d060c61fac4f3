#include "camera/ArmSweep.h"

#include <kke/camera/CameraFollower.h>

#include <algorithm>
#include <cmath>

namespace kke {

namespace {

constexpr float kWidestAspect = 21.0f / 9;
constexpr float kLiftBelow = 0.6f; ///< The share of its length below which the arm starts to rise.

/// The radius of the ball round the camera that walls must stay out of.
float cameraRadius(const CameraRigSettings& settings) {
    const float halfHeight = settings.nearPlane * std::tan(glm::radians(settings.fieldOfView) / 2);
    return std::max(settings.clearance, glm::length(Vec3(halfHeight * kWidestAspect, halfHeight, settings.nearPlane)));
}

float shortenOrEaseOut(float length, float room, float ease) {
    return length >= room ? room : length + (room - length) * ease;
}

} // namespace

Camera CameraFollower::follow(const CameraRig& rig, const CameraFrame& frame, const RayCaster& level) {
    return follow(rig, frame, level ? ringOfRays(level) : SphereCaster());
}

Camera CameraFollower::follow(const CameraRig& rig, const CameraFrame& frame, const SphereCaster& level) {
    const CameraRigSettings& settings = rig.settings();
    const ViewAngles angles = rig.anglesToDraw(frame.fraction, frame.pendingMouse);
    const Vec3 ahead = angles.direction();
    const float radius = cameraRadius(settings);
    const float ease = easeFraction(settings.easeOutRate, std::max(0.0f, frame.seconds));

    const Vec3 head = frame.target + kUp * settings.pivotHeight;
    const Vec3 outwards = directionFromYaw(angles.yaw - std::copysign(90.0f, settings.shoulderOffset));
    const float shoulderRoom =
        sweepBall(level, {head, outwards, std::abs(settings.shoulderOffset), RayStops::AtOpaque}, radius);
    m_shoulder = shortenOrEaseOut(m_shoulder, shoulderRoom, ease);

    const Vec3 pivot = head + outwards * m_shoulder;
    const ArmRoom room =
        sweepArm(level, {pivot, -ahead, settings.armLength, RayStops::AtOpaque}, radius, settings.postWidth);
    m_arm = shortenOrEaseOut(m_arm, room.length, ease);
    const float arm = room.clearOfPosts(m_arm);

    const Vec3 armEnd = pivot - ahead * arm;
    const float closeness = 1 - glm::smoothstep(0.0f, std::max(settings.armLength * kLiftBelow, 1e-3f), arm);
    const float lift = sweepBall(level, {armEnd, kUp, settings.closeLift * closeness, RayStops::AtOpaque}, radius);
    return {.position = armEnd + kUp * lift,
            .target = armEnd + ahead * std::max(arm, 1 - std::min(lift, 0.6f)),
            .fieldOfView = settings.fieldOfView,
            .nearPlane = settings.nearPlane,
            .farPlane = settings.farPlane};
}

} // namespace kke
