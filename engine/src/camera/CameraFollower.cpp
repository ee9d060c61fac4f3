#include <kke/camera/CameraFollower.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kke {

namespace {

constexpr float kWidestAspect = 21.0f / 9;
constexpr float kLiftBelow = 0.6f; ///< The share of its length below which the arm starts to rise.
constexpr float kDiagonal = 0.70710678f;
constexpr std::array<Vec2, 8> kRing{{{1, 0},
                                     {kDiagonal, kDiagonal},
                                     {0, 1},
                                     {-kDiagonal, kDiagonal},
                                     {-1, 0},
                                     {-kDiagonal, -kDiagonal},
                                     {0, -1},
                                     {kDiagonal, -kDiagonal}}};

/// How far a ray gets, up to `length`.
float reach(const RayCaster& level, Vec3 origin, Vec3 direction, float length) {
    const auto hit = level({.origin = origin, .direction = direction, .length = length, .stops = RayStops::AtOpaque});
    return hit ? std::min(hit->distance, length) : length;
}

/// How far a ball can travel, up to `length`, judged by a ray through its middle and a ring of rays round that.
float sweep(const RayCaster& level, Vec3 origin, Vec3 direction, float length, float radius) {
    if (!level || length <= 0) {
        return length;
    }
    const Vec3 side = normalizeOr(glm::cross(direction, kUp), {1, 0, 0});
    const Vec3 top = glm::cross(side, direction);
    float nearest = reach(level, origin, direction, length + radius);
    for (const Vec2 spoke : kRing) {
        const Vec3 outwards = side * spoke.x + top * spoke.y;
        // Beside a wall the ring is squeezed, so that no ray starts on the wall's far side.
        const float room = reach(level, origin, outwards, radius * 1.1f) / 1.1f;
        nearest = std::min(nearest, reach(level, origin + outwards * room, direction, length + radius));
    }
    return std::clamp(nearest - radius, 0.0f, length);
}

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
    const CameraRigSettings& settings = rig.settings();
    const ViewAngles angles = rig.anglesToDraw(frame.fraction, frame.pendingMouse);
    const Vec3 ahead = angles.direction();
    const float radius = cameraRadius(settings);
    const float ease = easeFraction(settings.easeOutRate, std::max(0.0f, frame.seconds));

    const Vec3 head = frame.target + kUp * settings.pivotHeight;
    const Vec3 outwards = directionFromYaw(angles.yaw - std::copysign(90.0f, settings.shoulderOffset));
    const float shoulderRoom = sweep(level, head, outwards, std::abs(settings.shoulderOffset), radius);
    m_shoulder = shortenOrEaseOut(m_shoulder, shoulderRoom, ease);

    const Vec3 pivot = head + outwards * m_shoulder;
    m_arm = shortenOrEaseOut(m_arm, sweep(level, pivot, -ahead, settings.armLength, radius), ease);

    const Vec3 armEnd = pivot - ahead * m_arm;
    const float closeness = 1 - glm::smoothstep(0.0f, std::max(settings.armLength * kLiftBelow, 1e-3f), m_arm);
    const float lift = sweep(level, armEnd, kUp, settings.closeLift * closeness, radius);
    return {.position = armEnd + kUp * lift,
            .target = armEnd + ahead * std::max(m_arm, 1 - std::min(lift, 0.6f)),
            .fieldOfView = settings.fieldOfView,
            .nearPlane = settings.nearPlane,
            .farPlane = settings.farPlane};
}

} // namespace kke
