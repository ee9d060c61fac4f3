#pragma once

#include "support/Support.h"

#include <kke/water/FloatingBodies.h>

#include <array>
#include <cmath>
#include <functional>

namespace kke::test {

struct ShipType {
    Vec3 size;
    float speed;    ///< m/s
    float turnRate; ///< Degrees a second
    float pickUp;   ///< m/s2
};

inline constexpr ShipType kRowingBoat{{1.8f, 0.9f, 4.8f}, 3.6f, 45, 2};
inline constexpr ShipType kSchooner{{5.8f, 3.4f, 21}, 9.5f, 20, 1.3f};
inline constexpr ShipType kBrig{{7.8f, 4.8f, 28}, 8.5f, 13, 0.95f};
inline constexpr ShipType kManOWar{{11, 8.4f, 41}, 7, 8.5f, 0.55f};
inline constexpr std::array kShipTypes{kRowingBoat, ShipType{{2.9f, 1.4f, 9.5f}, 4.6f, 32, 1.5f}, kSchooner, kBrig,
                                       kManOWar};

struct Ship {
    FloaterId id;
    ShipType type;
};

/// A sea with its clock.
struct Harbour {
    explicit Harbour(const OceanSettings& settings = {.height = 0}, const TriangleMesh& land = {})
        : waves(settings), seabed(std::make_shared<const Seabed>(Seabed::fromTriangles(land).value())), sea(seabed) {}

    Ship launch(const ShipType& type, Vec2 place = Vec2(0), float yaw = 0, bool collides = true) {
        return {sea.add({.size = type.size,
                         .position = atHeight(place, waves.height(place, seconds)),
                         .rotation = rotationFromYaw(yaw),
                         .density = 470,
                         .centerOfMass = {0, -0.3f * type.size.y, 0},
                         .drag = Vec3(0.3f, 0.5f, type.pickUp / (type.speed * type.speed)),
                         .keel = 1.2f,
                         .collides = collides})
                    .value(),
                type};
    }

    /// For the next step. `helm` is -1..1.
    void sail(const Ship& ship, float helm = 0) {
        sea.addForce(ship.id, directionFromYaw(yaw(ship.id)) * ship.type.pickUp * state(ship.id).mass);
        sea.steer(ship.id, helm * ship.type.turnRate);
    }

    void run(float duration, const std::function<void()>& beforeEachStep = [] {}) {
        for (long tick = std::lround(duration * kTicksPerSecond); tick > 0; --tick) {
            beforeEachStep();
            seconds += 1.0 / kTicksPerSecond;
            sea.step(waves, seconds);
            met.insert(met.end(), sea.contacts().begin(), sea.contacts().end());
        }
    }

    [[nodiscard]] FloaterState state(FloaterId id) const { return sea.body(id).value(); }
    [[nodiscard]] Vec3 position(FloaterId id) const { return state(id).transform.position; }
    [[nodiscard]] float speed(FloaterId id) const { return glm::length(onGround(state(id).velocity)); }
    [[nodiscard]] float yaw(FloaterId id) const {
        return yawFromDirection(state(id).transform.rotation * Vec3(0, 0, 1));
    }

    /// Degrees from upright.
    [[nodiscard]] float tilt(FloaterId id) const {
        return glm::degrees(std::acos(glm::clamp((state(id).transform.rotation * kUp).y, -1.0f, 1.0f)));
    }

    OceanWaves waves;
    std::shared_ptr<const Seabed> seabed;
    FloatingBodies sea;
    double seconds = 0;
    std::vector<FloaterContact> met;
};

/// It rises towards +Z, and leaves the water at z = 0.
inline TriangleMesh beach(float slope) {
    TriangleMesh land;
    const float foot = -20 / slope;
    land.addQuad({-400, -20, foot}, {-400, 60 * slope, 60}, {400, 60 * slope, 60}, {400, -20, foot});
    return land;
}

} // namespace kke::test
