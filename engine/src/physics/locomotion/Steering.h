#pragma once

// How a wish becomes a velocity and a heading, one tick at a time. Vectors are on the map.

#include <kke/physics/Locomotion.h>

namespace kke::locomotion {

struct Heading {
    float yaw = 0;      ///< Degrees
    float lastSide = 1; ///< The sign of the last turn.

    /// Turns towards `wish` at `rate` degrees a second. Returns the degrees that were left to turn before it did.
    float turn(Vec2 wish, float rate, const LocomotionSettings& settings);
};

[[nodiscard]] Vec2 steerOnGround(Vec2 velocity, Vec2 wanted, const LocomotionSettings& settings);

/// Steering cannot raise the speed above `cap`.
[[nodiscard]] Vec2 steerInAir(Vec2 velocity, Vec2 wish, float cap, const LocomotionSettings& settings);

[[nodiscard]] Vec2 noLongerThan(Vec2 vector, float limit);

} // namespace kke::locomotion
