#pragma once

// Geometry on the map.

#include <kke/core/Geometry.h>

#include <optional>
#include <span>
#include <vector>

namespace kke::nav {

/// Touching is not crossing.
[[nodiscard]] inline bool segmentsCross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return cross(b - a, c - a) * cross(b - a, d - a) < 0 && cross(d - c, a - c) * cross(d - c, b - c) < 0;
}

/// 0 inside. `hull` comes from convexHull().
[[nodiscard]] float distanceToHull(Vec2 point, std::span<const Vec2> hull);

/// From the segment `a` `b` to the nearest edge of `hull`; 0 when it crosses one.
[[nodiscard]] float distanceToOutline(Vec2 a, Vec2 b, std::span<const Vec2> hull);

/// Nothing when the triangle does not lie over the point.
[[nodiscard]] std::optional<float> heightOnTriangle(Vec2 point, Vec3 a, Vec3 b, Vec3 c);

} // namespace kke::nav
