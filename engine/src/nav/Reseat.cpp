#include "nav/Reseat.h"

#include "nav/Planar.h"

#include <cmath>

namespace kke::nav {
namespace {

bool pierces(Vec3 from, Vec3 to, const std::array<Vec3, 3>& triangle) {
    const Vec3 a = triangle[0] - from;
    const Vec3 b = triangle[1] - from;
    const Vec3 c = triangle[2] - from;
    const Vec3 along = to - from;
    const Vec3 normal = glm::cross(b - a, c - a);
    if (glm::dot(normal, a) * glm::dot(normal, a - along) >= 0) {
        return false;
    }
    const Vec3 sides(glm::dot(along, glm::cross(a, b)), glm::dot(along, glm::cross(b, c)),
                     glm::dot(along, glm::cross(c, a)));
    constexpr float kSlack = 1e-5f; // So that nothing slips between two triangles of one wall.
    return glm::all(glm::greaterThan(sides, Vec3(-kSlack))) || glm::all(glm::lessThan(sides, Vec3(kSlack)));
}

bool hides(const Obstacle& obstacle, Vec3 from, Vec3 to, const NavMeshSettings& walker) {
    if (!obstacle.bars(from.y, walker) && !obstacle.bars(to.y, walker)) {
        return false;
    }
    // Passing close counts too, or the crack between two fence panels would be a way through.
    const float room = std::min(distanceToHull(onGround(from), obstacle.hull), walker.agentRadius + walker.cellSize);
    return room > 0 && distanceToOutline(onGround(from), onGround(to), obstacle.hull) < room / 4;
}

bool hidden(const MeshState& mesh, Vec3 from, Vec3 to) {
    const BakePlan& plan = *mesh.plan;
    const Vec3 knee(0, plan.settings.agentMaxClimb + plan.settings.cellHeight, 0);
    const auto byObstacle = [&](const Obstacle& obstacle) { return hides(obstacle, from, to, plan.settings); };
    const auto byFixed = [&](std::uint32_t index) { return byObstacle(plan.obstacles[index]); };
    const auto byTriangle = [&](std::uint32_t index) { return pierces(from + knee, to + knee, plan.triangle(index)); };
    bool found = false;
    plan.forEachTile({glm::min(from, to), glm::max(from, to)}, 0, [&](std::size_t tile) {
        found = found || std::ranges::any_of(mesh.tiles[tile].added, byObstacle) ||
                std::ranges::any_of(plan.tiles[tile].obstacles, byFixed) ||
                std::ranges::any_of(plan.tiles[tile].triangles, byTriangle);
    });
    return found;
}

} // namespace

NavPoint findSeat(const MeshState& mesh, const NavSurface& surface, const dtNavMeshQuery& detour, Vec3 position) {
    constexpr float kInPlace = 1e-3f; // m
    const NavMeshSettings& walker = mesh.plan->settings;
    NavPoint seat{position};
    for (const float reach : {kInPlace, 1.5f, 16.0f}) {
        float nearest = reach;
        mesh.plan->forEachTile({position, position}, reach, [&](std::size_t tile) {
            for (const NavSurface::Polygon& polygon : surface.polygonsOf(tile)) {
                Vec3 point(0);
                detour.closestPointOnPoly(polygon.reference, &position.x, &point.x, nullptr);
                const float distance = glm::distance(onGround(point), onGround(position));
                const bool sameFloor =
                    std::abs(point.y - position.y) <= walker.agentMaxClimb + 2 * walker.cellHeight + distance;
                if (distance < nearest && sameFloor && (distance < kInPlace || !hidden(mesh, position, point))) {
                    nearest = distance;
                    seat = {point, polygon.reference};
                }
            }
        });
        if (seat) {
            break;
        }
    }
    return seat;
}

} // namespace kke::nav
