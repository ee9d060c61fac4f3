#include "camera/Placements.h"

#include <algorithm>
#include <cmath>

namespace kke::camera {
namespace {

constexpr double kCircleSeconds = 18;
constexpr float kCirclePitch = -18; ///< Degrees

Camera following(const CameraPlacement& placement, Vec3 feet, float zoom) {
    const Vec3 aim = kUp * placement.aimHeight;
    return {.position = feet + aim + (placement.position - aim) * zoom,
            .target = feet + aim,
            .fieldOfView = placement.fieldOfView};
}

Camera circling(const CameraRig& rig, Vec3 feet, double seconds) {
    const OrbitSettings& orbit = rig.settings().orbit;
    const auto turned = static_cast<float>(std::fmod(seconds / kCircleSeconds, 1.0) * 360);
    const Vec3 pivot = feet + kUp * (rig.settings().pivotHeight * orbit.pivotShare);
    return {.position = pivot - ViewAngles{rig.yaw() + turned, kCirclePitch}.direction() * orbit.armLength,
            .target = pivot};
}

} // namespace

float armLengthOf(const CameraRigSettings& settings, CameraMode mode) {
    if (mode == CameraMode::Orbit) {
        return settings.orbit.armLength;
    }
    return mode == CameraMode::Third ? settings.armLength : 0;
}

float allowedZoom(const CameraRigSettings& settings, CameraMode mode, float zoom) {
    const ZoomSettings& limits = settings.zoom;
    Vec2 range(limits.nearest, limits.farthest);
    if (const float arm = armLengthOf(settings, mode); arm > 0) {
        range = Vec2(limits.shortestArm, limits.longestArm) / arm;
    } else if (mode == CameraMode::First || mode == CameraMode::Fixed || mode == CameraMode::Cinematic) {
        range.y = 1;
    }
    constexpr float kLeast = 0.01f;
    return std::clamp(zoom, std::clamp(range.x, kLeast, 1.0f), std::max(range.y, 1.0f));
}

float narrowed(float fieldOfView, float zoom) {
    return 2 * glm::degrees(std::atan(std::tan(glm::radians(fieldOfView) / 2) * zoom));
}

Camera place(const CameraRig& rig, Vec3 feet, float fraction) {
    const CameraRigSettings& settings = rig.settings();
    const float zoom = rig.zoomToDraw(fraction);
    switch (rig.mode()) {
    case CameraMode::TopDown:
        return following(settings.topDown, feet, zoom);
    case CameraMode::Isometric:
        return following(settings.isometric, feet, zoom);
    case CameraMode::Side:
        return following(settings.side, feet, zoom);
    case CameraMode::Fixed:
        return {.position = settings.fixed.position,
                .target = feet + kUp * settings.fixed.aimHeight,
                .fieldOfView = narrowed(settings.fixed.fieldOfView, zoom)};
    default:
        KKE_ASSERT(rig.mode() == CameraMode::Cinematic);
        const double seconds = rig.pathTimeToDraw(fraction);
        Camera flown = rig.path() ? rig.path()->at(seconds) : circling(rig, feet, seconds);
        flown.fieldOfView = narrowed(settings.fieldOfView, zoom);
        return flown;
    }
}

} // namespace kke::camera
