#pragma once

#include "water/floating/Hull.h"

#include <kke/water/FloatingBodies.h>

namespace kke::floating {

inline constexpr float kGravity = 9.8f; ///< m/s2
inline constexpr float kFastest = 200;  ///< m/s along any axis.

/// Of a centre of mass and about it, in the world's axes.
struct Movement {
    Vec3 linear{0};  ///< m/s
    Vec3 angular{0}; ///< Radians a second.
};

struct Rudder {
    float speed = 0; ///< Radians a second.
    float rate = 0;  ///< 1/s
};

struct Floater {
    Floater(FloaterId name, const FloaterSettings& wanted);

    void setWater(float kilograms, Vec3 at);
    void setPose(Vec3 position, Quat rotation);

    /// N s at the centre of mass, and N m s about it.
    void push(Vec3 impulse, Vec3 twist);

    /// Moves on by one tick.
    void advance();

    [[nodiscard]] float volume() const { return settings.size.x * settings.size.y * settings.size.z; }
    [[nodiscard]] float mass() const { return settings.density * volume() + water; }
    [[nodiscard]] float radius() const { return glm::length(settings.size) / 2; }
    [[nodiscard]] Vec3 center() const { return pose.position + axes * balance; }

    /// The share of its volume in water that weighs as much as it does. Over 1, it sinks.
    [[nodiscard]] float load() const { return mass() / (kSeaDensity * volume()); }

    /// Whether it rides the surface, and is not flying, sinking or lying on land.
    [[nodiscard]] bool afloat() const { return load() < 1 && submerged > 0.3f * load(); }

    /// m: the farthest that any of it can move in a tick, with a little to spare.
    [[nodiscard]] float reach() const;

    FloaterId id;
    FloaterSettings settings;
    Hull hull;

    Transform pose; ///< Of the box's middle.
    Transform previous;
    Movement movement;
    Movement recovery; ///< Takes it out of an overlap in this step, and leaves it no speed.
    Vec3 current{0};   ///< m/s of the water that carries it.
    float water = 0;   ///< kg
    float submerged = 0;
    bool supported = false; ///< The land has pushed it in this step.

    // These follow from the pose and the water.
    Vec3 balance{0}; ///< The centre of mass, from the box's middle along its own axes.
    Mat3 axes{1};
    float inverseMass = 0; ///< 0 for a remote one.
    Mat3 inverseInertia{0};

    // For the next step.
    Vec3 force{0};
    Vec3 torque{0};
    std::optional<Rudder> rudder;
    Transform goal;       ///< Of a remote one.
    Vec3 goalVelocity{0}; ///< What it was said to have there.
};

} // namespace kke::floating
