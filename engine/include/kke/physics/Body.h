#pragma once

// The plain data that goes into a RigidWorld and comes out of it.

#include <kke/core/Handle.h>
#include <kke/core/Math.h>
#include <kke/core/RayCast.h>
#include <kke/physics/CollisionShape.h>

#include <cstdint>

namespace kke {

/// A world never gives out the same one twice.
using BodyId = Handle<struct BodyTag>;

enum class Motion : std::uint8_t {
    Static,    ///< Stays where it is put.
    Kinematic, ///< Moved by the game, and pushes whatever is in its way.
    Dynamic,   ///< Falls, and is pushed.
};

struct BodySettings {
    CollisionShape shape;

    /// The scale may be uneven or mirrored, except that a sphere or a capsule must stay round.
    Transform transform;

    Motion motion = Motion::Dynamic;
    Vec3 velocity{0};             ///< m/s
    Vec3 spin{0};                 ///< Degrees a second, about the world's axes.
    float density = 500;          ///< kg/m3
    float friction = 0.6f;        ///< 0 is ice.
    float bounce = 0.1f;          ///< 0..1
    float linearDamping = 0.05f;  ///< 1/s
    float angularDamping = 0.05f; ///< 1/s
    std::uint16_t material = 0;   ///< The game's own number, handed back in contacts and hits.
    std::uint32_t group = 0;      ///< Bodies of one group, other than 0, pass through one another.
    bool opaque = true;           ///< Whether it stops rays that stop `AtOpaque`: sight and the camera.
    bool sensor = false;          ///< Stops nothing, and reports a Contact when something enters it.
};

struct BodyState {
    Transform transform;
    Transform previous;   ///< Before the last step.
    Vec3 centerOfMass{0}; ///< In the world.
    Vec3 velocity{0};     ///< m/s
    Vec3 spin{0};         ///< Degrees a second
    float mass = 0;       ///< kg; 0 unless it is dynamic.
    Motion motion = Motion::Static;
    std::uint16_t material = 0;
    bool awake = false;

    /// Where to draw it, `fraction` of the way from the last tick but one to the last.
    [[nodiscard]] Transform blended(float fraction) const;
};

/// Two bodies that began to touch. `a` is the one that was added first.
struct Contact {
    BodyId a;
    BodyId b;
    Vec3 position{0};
    Vec3 normal{0, 1, 0}; ///< From `a` towards `b`.
    float speed = 0;      ///< m/s at which they were closing.
    std::uint16_t materialA = 0;
    std::uint16_t materialB = 0;
    bool sensor = false; ///< One of them is a sensor.
};

/// For a swept shape, `distance` is how far it got and `position` is where it touches.
struct BodyHit : RayHit {
    BodyId body;
    std::uint16_t material = 0;
};

/// Which bodies a cast or an overlap finds. Kinematic ones always count.
struct BodyFilter {
    BodyId ignore;
    bool dynamic = true;
    bool characters = false;
    bool sensors = false;
    bool statics = true;
};

/// Upright, as a character is.
struct Capsule {
    Vec3 feet{0};
    float radius = 0.3f; ///< m
    float height = 1.8f; ///< m, from tip to tip. At twice the radius or less it is a sphere.
};

} // namespace kke
