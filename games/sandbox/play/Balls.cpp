#include "play/Balls.h"

#include <kke/world/BreakableThings.h>

#include <algorithm>

namespace sandbox {
namespace {

constexpr std::size_t kMaxBalls = 12;
constexpr float kBallRadius = 0.14f;   // m
constexpr float kBallDensity = 1200;   // kg/m3: with the next, enough to break half a metre of stone.
constexpr float kThrowSpeed = 20;      // m/s
constexpr float kThrowLift = 15;       // Degrees above the view, which looks down at the player.
constexpr float kThrowHeight = 0.95f;  // m
constexpr float kThrowReach = 0.6f;    // m
constexpr float kAudibleBounce = 1.5f; // m/s

std::string_view soundOfBreaking(kke::BreakMaterial material) {
    switch (material) {
    case kke::BreakMaterial::Wood:
        return "timber_crack";
    case kke::BreakMaterial::Stone:
        return "break_stone";
    case kke::BreakMaterial::Iron:
        return "impact_metal";
    default:
        return "break_glass";
    }
}

} // namespace

kke::Result<> Balls::launch(kke::BodyId thrower, kke::Vec3 feet, float yaw, float pitch) {
    const auto shape = kke::CollisionShape::sphere(kBallRadius);
    KKE_TRY(shape);
    const float rise = glm::radians(std::min(pitch + kThrowLift, 80.0f));
    const kke::Vec3 ahead = kke::directionFromYaw(yaw);
    const kke::Vec3 velocity = (ahead * std::cos(rise) + kke::kUp * std::sin(rise)) * kThrowSpeed;

    // Against a wall, an arm's length ahead is on its far side.
    const kke::Vec3 chest = feet + kke::kUp * kThrowHeight;
    const auto wall =
        m_world->physics().castSphere({chest, ahead, kThrowReach}, kBallRadius, {.ignore = thrower, .dynamic = false});
    const auto ball = m_world->things().add(
        {.transform = {chest + ahead * (wall ? std::max(wall->distance - 0.02f, 0.0f) : kThrowReach)},
         .body = kke::BodySettings{.shape = *shape,
                                   .velocity = velocity,
                                   .density = kBallDensity,
                                   .bounce = 0.3f,
                                   .angularDamping = 2,
                                   .opaque = false},
         .look = {
             .shape = kke::LookShape::Sphere, .size = kke::Vec3(2 * kBallRadius), .color = {0.85f, 0.12f, 0.06f}}});
    KKE_TRY(ball);
    m_balls.push_back(*ball);
    if (m_balls.size() > kMaxBalls) {
        m_world->things().remove(m_balls.front());
        m_balls.pop_front();
    }
    return {};
}

void Balls::sound(kke::Audio& audio) const {
    for (const kke::Contact& contact : m_world->physics().contacts()) {
        const auto touches = [&](kke::ThingId ball) {
            const kke::BodyId body = m_world->things().body(ball);
            return body == contact.a || body == contact.b;
        };
        if (contact.speed > kAudibleBounce && std::ranges::any_of(m_balls, touches)) {
            audio.play("impact_rubber", {.position = contact.position, .volume = std::min(contact.speed / 8, 1.0f)});
        }
    }
    for (const kke::ThingBreak& broken : m_world->breakables().breaks()) {
        audio.play(soundOfBreaking(broken.material), {.position = broken.position});
    }
}

} // namespace sandbox
