#pragma once

// Geometry in a plane, such as the map that onGround() gives.
//
//     const float gap = distanceToSegment(onGround(dog), onGround(postA), onGround(postB));

#include <kke/core/Math.h>

#include <vector>

namespace kke {

/// Twice the area between them: positive when the turn from `a` to `b` goes the way from X to Y.
[[nodiscard]] inline float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

[[nodiscard]] inline Vec2 nearestOnSegment(Vec2 point, Vec2 a, Vec2 b) {
    const Vec2 along = b - a;
    const float lengthSquared = glm::dot(along, along);
    return lengthSquared > 0 ? a + along * glm::clamp(glm::dot(point - a, along) / lengthSquared, 0.0f, 1.0f) : a;
}

[[nodiscard]] inline float distanceToSegment(Vec2 point, Vec2 a, Vec2 b) {
    return glm::distance(point, nearestOnSegment(point, a, b));
}

/// The corners of the outline round finite `points`, so that cross() of one edge and the next is positive. Points on
/// one line give its two ends.
[[nodiscard]] std::vector<Vec2> convexHull(std::vector<Vec2> points);

} // namespace kke
