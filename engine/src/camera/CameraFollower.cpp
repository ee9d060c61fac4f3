#include "camera/Arm.h"
#include "camera/ArmSweep.h"
#include "camera/Placements.h"
#include "camera/ViewBlend.h"

#include <kke/camera/CameraFollower.h>
#include <kke/camera/Shake.h>

#include <algorithm>
#include <utility>

namespace kke {
namespace {

using namespace camera;

constexpr float kDuckRate = 12; ///< 1/s
constexpr float kFocus = 4;     ///< m ahead of the eyes that a first-person camera has its target.

/// `height` above the feet, or as far up from `clearHeight` as a roof allows.
Vec3 rise(const SphereCaster& level, Vec3 feet, float clearHeight, float height, float radius) {
    const float start = std::min(clearHeight, height);
    const Ray upwards{feet + kUp * start, kUp, height - start, RayStops::AtOpaque};
    return upwards.origin + kUp * sweepBall(level, upwards, radius);
}

/// A ball that starts in something may move out of it, so it tries every way.
bool touches(const SphereCaster& level, Vec3 place, float radius) {
    return std::ranges::any_of(std::array<Vec3, 4>{{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}}, [&](Vec3 way) {
        return level({place, glm::normalize(way), 0.01f, RayStops::AtOpaque}, radius).has_value();
    });
}

/// Moves a camera that is between two views towards the head, until it is clear of walls. One that is not tethered has
/// to get to the far side of them somehow, so it may be on either side.
Camera keptClear(Camera blended, Vec3 head, bool tethered, const CameraRigSettings& settings,
                 const SphereCaster& level) {
    constexpr float kGraze = 0.95f; // Either end may rest against a wall already.
    constexpr int kMaxSteps = 32;
    const float radius = camera::radiusFor(settings, blended.fieldOfView) * kGraze;
    const Vec3 outwards = normalizeOr(blended.position - head, kUp);
    const float wanted = glm::distance(blended.position, head);
    const ArmRoom room = sweepArm(level, {head, outwards, wanted, RayStops::AtOpaque}, radius, settings.postWidth);
    float length = room.length;
    for (int step = 0; step < kMaxSteps && !tethered; ++step) {
        const float tried = wanted - static_cast<float>(step) * radius;
        if (tried <= room.length || !touches(level, head + outwards * tried, radius)) {
            length = std::max(tried, room.length);
            break;
        }
    }
    const Vec3 shift = outwards * (length - wanted);
    blended.position += shift;
    blended.target += shift;
    return blended;
}

} // namespace

struct CameraFollower::State {
    camera::Arm arm;
    camera::ViewBlend blend;
    CameraMode mode = CameraMode::Third;
    std::optional<float> duck; ///< m by which it has followed a crouch.

    Camera wanted(const CameraRig& rig, const CameraFrame& frame, Vec3 head, const SphereCaster& level) {
        const CameraRigSettings& settings = rig.settings();
        switch (rig.mode()) {
        case CameraMode::Third:
            return arm.reach(rig, frame, head, level);
        case CameraMode::Orbit:
            return arm.reach(rig, frame, head - kUp * ((head.y - frame.target.y) * (1 - settings.orbit.pivotShare)),
                             level);
        case CameraMode::First: {
            const float lens = camera::narrowed(settings.first.fieldOfView, rig.zoomToDraw(frame.fraction));
            const float height = settings.pivotHeight * settings.first.eyeShare - *duck;
            const Vec3 eye = rise(level, frame.target, height / 2, height, camera::radiusFor(settings, lens));
            return {.position = eye,
                    .target = eye + rig.anglesToDraw(frame.fraction, frame.pendingMouse).direction() * kFocus,
                    .fieldOfView = lens};
        }
        default:
            return camera::place(rig, frame.target, frame.fraction);
        }
    }
};

CameraFollower::CameraFollower() : m_state(std::make_unique<State>()) {}
CameraFollower::CameraFollower(CameraFollower&&) noexcept = default;
CameraFollower& CameraFollower::operator=(CameraFollower&&) noexcept = default;
CameraFollower::~CameraFollower() = default;

void CameraFollower::reset() {
    *m_state = {};
}

Camera CameraFollower::follow(const CameraRig& rig, const CameraFrame& frame, const RayCaster& level) {
    return follow(rig, frame, level ? ringOfRays(level) : SphereCaster());
}

Camera CameraFollower::follow(const CameraRig& rig, const CameraFrame& frame, const SphereCaster& level) {
    State& state = *m_state;
    const CameraRigSettings& settings = rig.settings();
    const float seconds = std::max(0.0f, frame.seconds);
    if (std::exchange(state.mode, rig.mode()) != rig.mode()) {
        state.arm = {};
    }
    state.duck = glm::mix(state.duck.value_or(frame.crouch), frame.crouch, easeFraction(kDuckRate, seconds));
    const Vec3 head = rise(level, frame.target, settings.pivotHeight - frame.crouch, settings.pivotHeight - *state.duck,
                           camera::radiusFor(settings, settings.fieldOfView));

    Camera shown = state.blend.apply(rig, state.wanted(rig, frame, head, level), head, seconds);
    if (state.blend.active() && level) {
        shown = keptClear(shown, head, state.blend.tethered(), settings, level);
    }
    shown.nearPlane = settings.nearPlane;
    shown.farPlane = settings.farPlane;
    return shaken(shown, rig.shakeToDraw(frame.fraction) * std::clamp(frame.shake, 0.0f, 1.0f));
}

} // namespace kke
