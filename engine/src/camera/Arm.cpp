#include "camera/Arm.h"

#include "camera/ArmSweep.h"
#include "camera/Placements.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kke::camera {
namespace {

constexpr float kWidestAspect = 21.0f / 9;
constexpr float kLiftBelow = 0.6f; ///< The share of its length below which the arm starts to rise.

float shortenOrEaseOut(float length, float room, float ease) {
    return length >= room ? room : length + (room - length) * ease;
}

} // namespace

float radiusFor(const CameraRigSettings& settings, float fieldOfView) {
    const float halfHeight = settings.nearPlane * std::tan(glm::radians(fieldOfView) / 2);
    return std::max(settings.clearance, glm::length(Vec3(halfHeight * kWidestAspect, halfHeight, settings.nearPlane)));
}

Camera Arm::reach(const CameraRig& rig, const CameraFrame& frame, Vec3 head, const SphereCaster& level) {
    const CameraRigSettings& settings = rig.settings();
    const ViewAngles angles = rig.anglesToDraw(frame.fraction, frame.pendingMouse);
    const Vec3 ahead = angles.direction();
    const float radius = radiusFor(settings, settings.fieldOfView);
    const float ease = easeFraction(settings.easeOutRate, std::max(0.0f, frame.seconds));

    const float shoulder = rig.mode() == CameraMode::Third ? settings.shoulderOffset : 0;
    const Vec3 outwards = directionFromYaw(angles.yaw - std::copysign(90.0f, shoulder));
    const float shoulderRoom = sweepBall(level, {head, outwards, std::abs(shoulder), RayStops::AtOpaque}, radius);
    m_shoulder = shortenOrEaseOut(m_shoulder, shoulderRoom, ease);

    // Zooming out is not eased as a wall's going is.
    const float wanted = armLengthOf(settings, rig.mode()) * rig.zoomToDraw(frame.fraction);
    m_length += std::max(0.0f, wanted - std::exchange(m_wanted, wanted));

    const Vec3 pivot = head + outwards * m_shoulder;
    const ArmRoom room = sweepArm(level, {pivot, -ahead, wanted, RayStops::AtOpaque}, radius, settings.postWidth);
    m_length = shortenOrEaseOut(m_length, room.length, ease);
    const float arm = room.clearOfPosts(m_length);

    const Vec3 armEnd = pivot - ahead * arm;
    const float closeness = 1 - glm::smoothstep(0.0f, std::max(wanted * kLiftBelow, 1e-3f), arm);
    const float lift = sweepBall(level, {armEnd, kUp, settings.closeLift * closeness, RayStops::AtOpaque}, radius);
    return {.position = armEnd + kUp * lift,
            .target = armEnd + ahead * std::max(arm, 1 - std::min(lift, 0.6f)),
            .fieldOfView = settings.fieldOfView};
}

} // namespace kke::camera
