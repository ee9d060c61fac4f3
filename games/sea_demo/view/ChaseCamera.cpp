#include "view/ChaseCamera.h"

#include <kke/core/Spring.h>

#include <cmath>

namespace sea {
namespace {

using kke::Vec3;

constexpr float kHeave = 0.55f; ///< Of the ship's.

Vec3 steadied(const Ship& ship, float fraction) {
    const Vec3 position = ship.state.blended(fraction).position;
    return {position.x, kHeave * std::max(position.y, -3.0f), position.z};
}

} // namespace

void ChaseCamera::follow(const Battle& battle, const Helmsman& helmsman, const Frame& frame) {
    const Ship* ship = battle.shipOf(helmsman.crew());
    const kke::CameraRig& rig = helmsman.rig();
    m_target = ship != nullptr ? steadied(*ship, frame.time.fraction) : m_target;
    m_camera = m_follower.follow(rig, {.target = m_target,
                                       .seconds = frame.time.seconds,
                                       .fraction = frame.time.fraction,
                                       .pendingMouse = frame.pendingMouse,
                                       .shake = frame.shake});

    kke::springTowards(m_aiming, m_aimingRate, helmsman.isAiming() ? 1 : 0, 0.16f, frame.time.seconds);
    if (ship != nullptr && rig.mode() == kke::CameraMode::Third) {
        const Vec3 heading =
            kke::atHeight(kke::onGround(ship->state.blended(frame.time.fraction).rotation * Vec3(0, 0, 1)));
        const Vec3 look = m_camera.forward();
        const float length = ship->kind->length();
        const Vec3 aft = (look * glm::dot(heading, look) - heading) * (0.8f * length);
        const Vec3 shift = (aft + look * (0.5f * length) + kke::kUp * (0.1f * length)) * m_aiming;
        m_camera.position += shift;
        m_camera.target += shift;
        m_camera.fieldOfView -= 7 * m_aiming;
    }
    keepAbove(battle.sea(), ship, frame.time.seconds);
}

void ChaseCamera::admire(const Battle& battle, const Helmsman& helmsman, const kke::FrameTime& time) {
    const Ship* ship = battle.shipOf(helmsman.crew());
    if (ship == nullptr) {
        return;
    }
    const float length = ship->kind->length();
    const float height = ship->kind->masts.empty() ? 0.1f * length : 0.36f * length;
    const float heading = kke::yawFromDirection(ship->state.blended(time.fraction).rotation * Vec3(0, 0, 1));
    const float round = heading + 58 + 14 * static_cast<float>(std::sin(0.13 * time.clock));
    const Vec3 middle = steadied(*ship, time.fraction) + kke::directionFromYaw(round - 90) * (0.5f * length);
    m_camera = {.position =
                    middle + kke::directionFromYaw(round) * (1.6f * length + 1) + kke::kUp * (1.5f + 0.12f * length),
                .target = middle + kke::kUp * height,
                .fieldOfView = 48,
                .nearPlane = helmsman.rig().settings().nearPlane,
                .farPlane = helmsman.rig().settings().farPlane};
    keepAbove(battle.sea(), ship, time.seconds);
}

void ChaseCamera::keepAbove(const Sea& sea, const Ship* own, float seconds) {
    const Vec3 eye = m_camera.position;
    float lowest = std::max(sea.waterAt(eye) + 1.2f, sea.seabed->height(kke::onGround(eye)) + 3);
    for (const Ship& ship : sea.ships) {
        if (&ship != own && ship.mastsStanding() > 0) {
            const float away = glm::length(kke::onGround(eye - ship.position())) / ship.kind->length();
            const float top = std::ranges::max(ship.kind->masts, {}, &Mast::top).top + 3;
            lowest = std::max(lowest, top * (1 - glm::smoothstep(0.55f, 1.5f, away)) - 1);
        }
    }
    const float needed = std::max(lowest - eye.y, 0.0f);
    m_lift = std::max(needed, glm::mix(m_lift, needed, kke::easeFraction(1.5f, seconds)));
    m_camera.position.y += m_lift;
    m_camera.target.y += 0.75f * m_lift;
}

} // namespace sea
