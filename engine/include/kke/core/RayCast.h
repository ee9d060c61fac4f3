#pragma once

// Asking a level what lies along a line. A Level and a RigidWorld each give the callbacks.
//
//     const std::optional<RayHit> floor = caster({.origin = head, .direction = -kUp, .length = 3});

#include <kke/core/Math.h>

#include <functional>
#include <optional>

namespace kke {

enum class RayStops {
    AtAnything, ///< Whatever a body would bump into.
    AtOpaque,   ///< Only what hides things: a wall does, a fence does not.
};

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, 1}; ///< Of length 1.
    float length = 100;      ///< m
    RayStops stops = RayStops::AtAnything;
};

struct RayHit {
    Vec3 position{0};
    Vec3 normal{0, 1, 0}; ///< Faces the ray's origin, on a back face too.
    float distance = 0;   ///< m
    bool opaque = true;   ///< Whether the thing hit also blocks sight.
};

/// How sight, cameras and sound ask about the level without knowing what holds it: the nearest hit, if any.
/// It must be safe to call from several threads at once. An empty one stands for a level with nothing in it.
using RayCaster = std::function<std::optional<RayHit>(const Ray&)>;

/// As RayCaster, for a ball of `radius` metres whose centre follows the ray. The hit's `distance` is how far the centre
/// got, and its `position` is where the ball touches. A ball that starts in something may move out of it.
using SphereCaster = std::function<std::optional<RayHit>(const Ray&, float radius)>;

} // namespace kke
