#include "battle/Sailing.h"

#include "battle/Ballistics.h"

#include <cmath>

namespace sea {
namespace {

using kke::kTickSeconds;
using kke::Vec3;

constexpr float kHullDensity = 470;   ///< kg/m3
constexpr float kCanvasRate = 0.45f;  ///< Of all the canvas, a second.
constexpr float kRudderRate = 3;      ///< Of hard over, a second.
constexpr float kTurnAtRest = 0.45f;  ///< Of the class's rate, so that a ship can always work itself free.
constexpr float kDismasted = 0.35f;   ///< Of its speed, with no mast left.
constexpr float kWaterlogged = 0.78f; ///< Of its speed, when it is about to sink.
constexpr float kWindHeel = 5;        ///< Degrees, under full sail with the usual wind abeam.
constexpr float kTurnHeel = 3;        ///< Degrees outwards, in a hard turn at full speed.
constexpr float kStiffness = 0.31f;   ///< Metacentric height over beam.

float approach(float value, float goal, float step) {
    return value + std::clamp(goal - value, -step, step);
}

/// The share of its class's speed that it is being driven at.
float drive(const Ship& ship, const BattleOptions& options) {
    const float set = ship.canvas * (1.3f - 0.3f * ship.canvas);
    const float rig = ship.masts.empty()
                          ? 1
                          : glm::mix(kDismasted, 1.0f,
                                     static_cast<float>(ship.mastsStanding()) / static_cast<float>(ship.masts.size()));
    return set * rig * glm::mix(kWaterlogged, 1.0f, ship.healthShare()) * windFactor(*ship.kind, ship.yaw(), options);
}

/// Leans it to port by about so many degrees, with two forces that move it nowhere.
void heel(Sea& sea, const Ship& ship, float degrees) {
    const float torque = ship.state.mass * kGravity * kStiffness * ship.kind->size.x * glm::radians(degrees);
    const Vec3 push = ship.abeam(Side::Port) * (torque / 2);
    sea.bodies.addForce(ship.body, push, ship.position() + kke::kUp);
    sea.bodies.addForce(ship.body, -push, ship.position() - kke::kUp);
}

} // namespace

kke::FloaterSettings hullFor(const ShipClass& kind, kke::Vec2 place, float yaw) {
    return {.size = kind.size,
            .position = kke::atHeight(place, kind.size.y / 2 - draughtOf(kind)),
            .rotation = kke::rotationFromYaw(yaw),
            .density = kHullDensity,
            .centerOfMass = {0, -0.3f * kind.size.y, 0},
            .drag = Vec3(0.3f, 0.5f, kind.pickUp / (kind.speed * kind.speed)),
            .keel = 1.2f};
}

float draughtOf(const ShipClass& kind) {
    return kind.size.y * kHullDensity / kke::kSeaDensity;
}

float windFactor(const ShipClass& kind, float yaw, const BattleOptions& options) {
    if (kind.rowed || !options.windFillsSails) {
        return 1;
    }
    // From running before the wind to lying head to it, at every 45 degrees.
    constexpr std::array<float, 6> kPolar{1, 0.97f, 0.88f, 0.66f, 0.36f, 0.36f};
    const float along = std::abs(kke::wrapDegrees(yaw - options.windYaw)) / 45;
    const auto below = static_cast<std::size_t>(along);
    const float strength = std::clamp(std::sqrt(options.windSpeed / BattleOptions::kUsualWind), 0.3f, 1.2f);
    return glm::mix(kPolar[below], kPolar[below + 1], glm::fract(along)) * strength;
}

void sail(Sea& sea, Ship& ship, const Orders& orders) {
    const ShipClass& kind = *ship.kind;
    ship.sails = orders.sails;
    ship.canvas = approach(ship.canvas, static_cast<float>(ship.sails) / 2,
                           (kind.rowed ? 3.0f : 1.0f) * kCanvasRate * kTickSeconds);
    ship.rudder = approach(ship.rudder, std::clamp(orders.rudder, -1.0f, 1.0f), kRudderRate * kTickSeconds);

    // The water's drag grows with the square of speed, so the push must too.
    const float share = drive(ship, sea.options);
    const Vec3 way = kke::atHeight(kke::onGround(ship.state.velocity));
    Vec3 push = ship.forward() * (kind.pickUp * share * share);
    if (ship.sails == Sails::Furled) {
        push -= way * (kind.pickUp / kind.speed); // Without this it would coast for minutes.
    }
    if (ship.anchor) {
        push += kke::atHeight(*ship.anchor - kke::onGround(ship.position())) * 0.04f - way * 0.3f;
    }
    sea.bodies.addForce(ship.body, push * ship.state.mass);

    const float steerage = std::min(ship.speed() / (0.6f * kind.speed), 1.0f);
    sea.bodies.steer(ship.body, -ship.rudder * kind.turnRate * glm::mix(kTurnAtRest, 1.0f, steerage));

    if (!kind.rowed && ship.mastsStanding() > 0) {
        const float abeam = glm::dot(sea.options.wind(), ship.abeam(Side::Port)) / BattleOptions::kUsualWind;
        heel(sea, ship, kWindHeel * ship.canvas * std::clamp(abeam, -1.5f, 1.5f) + kTurnHeel * ship.rudder * steerage);
    }
}

} // namespace sea
