#pragma once

// What ties two bodies of a RigidWorld together.
//
//     const auto hinge = world.addJoint({.type = JointType::Hinge, .a = door, .anchor = post});
//     world.setMotor(*hinge, {.mode = MotorMode::Position, .target = 90});

#include <kke/physics/Body.h>

#include <cstdint>
#include <optional>

namespace kke {

using JointId = Handle<struct JointTag>;

enum class JointType : std::uint8_t {
    Hinge,  ///< Turns about `axis`. Its value is degrees from the start, -180..180.
    Slider, ///< Moves along `axis`. Its value is metres from the start.
    Spring, ///< Pulls and pushes its two anchors back to their first distance. Its value is their distance.
    Rope,   ///< Keeps its two anchors from parting further than they start. Its value is their distance.
    Ball,   ///< Turns any way about the anchor. Its value is the degrees by which `axis` has swung.
    Fixed,  ///< Welds. Its value is 0.
};

/// Points and directions are in the world, as the bodies lie now. Values are those of `a`, as seen from `b`.
struct JointSettings {
    JointType type = JointType::Fixed;
    BodyId a;
    BodyId b; ///< None for the world itself.
    Vec3 anchor{0};
    std::optional<Vec3> anchorB; ///< The end on `b` of a spring or a rope. Without it, the centre of `b`.
    Vec3 axis{0, 1, 0};

    /// Limits on the value. Those of a hinge or a slider must include 0; a ball has only `max`.
    std::optional<float> min;
    std::optional<float> max;

    float frequency = 2;  ///< Hz, of a spring.
    float damping = 0.3f; ///< Of a spring; at 1 it does not overshoot.
    float friction = 0;   ///< N m on a hinge or a ball, N on a slider.
    bool collide = false; ///< Whether the two bodies of a hinge, slider, ball or weld still collide.
};

enum class MotorMode : std::uint8_t { Off, Velocity, Position };

/// Drives a hinge or a slider.
struct Motor {
    MotorMode mode = MotorMode::Off;
    float target = 0;           ///< The joint's value, or its change in a second.
    float maxForce = kInfinity; ///< N m on a hinge, N on a slider.
};

struct JointState {
    float value = 0; ///< See JointType.
    float force = 0; ///< N that held the anchors together in the last step: the measure for breaking it.
};

} // namespace kke
