#include "nav/Planar.h"

#include <algorithm>
#include <cmath>

namespace kke::nav {

float distanceToHull(Vec2 point, std::span<const Vec2> hull) {
    bool inside = hull.size() >= 3;
    float nearestSquared = kInfinity;
    Vec2 previous = hull.back();
    for (const Vec2 corner : hull) {
        inside = inside && cross(corner - previous, point - previous) >= 0;
        const Vec2 offset = point - nearestOnSegment(point, previous, corner);
        nearestSquared = std::min(nearestSquared, glm::dot(offset, offset));
        previous = corner;
    }
    return inside ? 0 : std::sqrt(nearestSquared);
}

float distanceToOutline(Vec2 a, Vec2 b, std::span<const Vec2> hull) {
    float nearest = kInfinity;
    Vec2 c = hull.back();
    for (const Vec2 d : hull) {
        if (segmentsCross(a, b, c, d)) {
            return 0;
        }
        nearest =
            std::min({nearest, distanceToSegment(a, c, d), distanceToSegment(b, c, d), distanceToSegment(d, a, b)});
        c = d;
    }
    return nearest;
}

std::optional<float> heightOnTriangle(Vec2 point, Vec3 a, Vec3 b, Vec3 c) {
    constexpr float kSlack = 1e-4f; // So that a point on a shared edge belongs to one side at least.
    const Vec2 toB = onGround(b - a);
    const Vec2 toC = onGround(c - a);
    const Vec2 toPoint = point - onGround(a);
    const float area = cross(toB, toC);
    if (area == 0) {
        return std::nullopt;
    }
    const float u = cross(toPoint, toC) / area;
    const float v = cross(toB, toPoint) / area;
    if (u < -kSlack || v < -kSlack || u + v > 1 + kSlack) {
        return std::nullopt;
    }
    return a.y + u * (b.y - a.y) + v * (c.y - a.y);
}

} // namespace kke::nav
