#include "nav/Clearance.h"

#include <kke/core/Geometry.h>

#include <cmath>

namespace kke::nav {

[[gnu::flatten]] NavClearance measureClearance(const NavSurface& surface, const NavSurface::Polygon& start, Vec2 point,
                                               float limit) {
    constexpr std::size_t kMaxPolygons = 128;
    constexpr float kOnTheEdge = 1e-3f; // m
    constexpr float kSameHeight = 0.004f;

    std::array<const NavSurface::Polygon*, kMaxPolygons> found; // Left unset: this runs for every walker.
    found[0] = &start;
    std::size_t count = 1;
    float wallSquared = limit * limit;
    float levelSquared = start.level ? wallSquared : 0;
    Vec2 fromWall(0);
    Vec2 alongWall(0);

    for (std::size_t next = 0; next < count; ++next) {
        NavSurface::forEachEdge(*found[next], [&](Vec3 a, Vec3 b, dtPolyRef reference) {
            const Vec2 offset = point - nearestOnSegment(point, onGround(a), onGround(b));
            const float squared = glm::dot(offset, offset);
            if (squared >= wallSquared) {
                return;
            }
            if (reference == 0) {
                wallSquared = squared;
                fromWall = offset;
                alongWall = onGround(b - a);
                return;
            }
            const NavSurface::Polygon* neighbor = surface.find(reference);
            if (!neighbor->level || std::abs(neighbor->height - start.height) > kSameHeight) {
                levelSquared = std::min(levelSquared, squared);
            }
            if (std::ranges::contains(found.begin(), found.begin() + static_cast<std::ptrdiff_t>(count), neighbor)) {
                return;
            }
            if (count < kMaxPolygons) {
                found[count++] = neighbor;
            } else { // Nothing is known beyond here, so promise no more room than this.
                wallSquared = squared;
                alongWall = Vec2(0);
            }
        });
    }

    NavClearance clearance{.distance = std::sqrt(wallSquared), .level = std::sqrt(std::min(levelSquared, wallSquared))};
    if (alongWall != Vec2(0)) {
        clearance.away = clearance.distance > kOnTheEdge ? fromWall / clearance.distance
                                                         : glm::normalize(Vec2(alongWall.y, -alongWall.x));
    }
    return clearance;
}

} // namespace kke::nav
