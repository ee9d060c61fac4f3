#pragma once

// Geometry on the map.

#include <kke/core/Math.h>

#include <optional>
#include <span>
#include <vector>

namespace kke::nav {

[[nodiscard]] inline float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

[[nodiscard]] inline Vec2 nearestOnSegment(Vec2 point, Vec2 a, Vec2 b) {
    const Vec2 along = b - a;
    const float lengthSquared = glm::dot(along, along);
    return lengthSquared > 0 ? a + along * glm::clamp(glm::dot(point - a, along) / lengthSquared, 0.0f, 1.0f) : a;
}

/// Its corners run so that cross() of one edge and the next is positive.
[[nodiscard]] std::vector<Vec2> convexHull(std::vector<Vec2> points);

/// 0 inside. `hull` comes from convexHull().
[[nodiscard]] float distanceToHull(Vec2 point, std::span<const Vec2> hull);

/// From the segment `a` `b` to the nearest edge of `hull`; 0 when it crosses one.
[[nodiscard]] float distanceToOutline(Vec2 a, Vec2 b, std::span<const Vec2> hull);

/// Nothing when the triangle does not lie over the point.
[[nodiscard]] std::optional<float> heightOnTriangle(Vec2 point, Vec3 a, Vec3 b, Vec3 c);

} // namespace kke::nav
