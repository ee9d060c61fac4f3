#include "nav/BakePlan.h"

#include <kke/core/Geometry.h>

#include <algorithm>
#include <cmath>

namespace kke::nav {
namespace {

constexpr float kFarthest = 1e5f;       // m; beyond it a float is coarser than a centimetre.
constexpr float kMaxHeightCells = 8000; // Recast keeps heights in 13 bits.
constexpr double kMaxTiles = 65536;

bool inReach(Vec3 point) {
    return glm::all(glm::lessThanEqual(glm::abs(point), Vec3(kFarthest)));
}

Result<> checkRange(const char* name, float value, float low, float high) {
    if (value >= low && value <= high) {
        return {};
    }
    return fail("navmesh: {} must be from {} to {}, not {}", name, low, high, value);
}

Result<> checkTriangles(const TriangleMesh& mesh) {
    if (mesh.indices.empty()) {
        return fail("navmesh: the level has no triangles");
    }
    if (mesh.indices.size() % 3 != 0) {
        return fail("navmesh: {} indices do not make whole triangles", mesh.indices.size());
    }
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        if (mesh.indices[i] >= mesh.positions.size()) {
            return fail("navmesh: triangle {} uses position {} of {}", i / 3, mesh.indices[i], mesh.positions.size());
        }
        if (!inReach(mesh.positions[mesh.indices[i]])) {
            return fail("navmesh: triangle {} is not finite, or over 100 km from the origin", i / 3);
        }
    }
    return {};
}

Result<> checkSettings(const NavMeshSettings& settings) {
    KKE_TRY(checkRange("cellSize", settings.cellSize, 0.01f, 10));
    KKE_TRY(checkRange("cellHeight", settings.cellHeight, 0.01f, 10));
    KKE_TRY(checkRange("agentRadius", settings.agentRadius, 0, 32 * settings.cellSize));
    KKE_TRY(checkRange("agentHeight", settings.agentHeight, 0.01f, 250 * settings.cellHeight));
    KKE_TRY(checkRange("agentMaxClimb", settings.agentMaxClimb, 0, 250 * settings.cellHeight));
    KKE_TRY(checkRange("agentMaxSlope", settings.agentMaxSlope, 0, 85));
    if (settings.widerRadii.size() >= kMaxSizes) {
        return fail("navmesh: widerRadii may have {} entries, not {}", kMaxSizes - 1, settings.widerRadii.size());
    }
    if (settings.area && (settings.area->empty() || !inReach(settings.area->min) || !inReach(settings.area->max))) {
        return fail("navmesh: the area is empty, or over 100 km from the origin");
    }
    float narrower = settings.agentRadius;
    for (const float radius : settings.widerRadii) {
        if (!(radius > narrower)) {
            return fail("navmesh: widerRadii must rise from above agentRadius, and {} follows {}", radius, narrower);
        }
        KKE_TRY(checkRange("each of widerRadii", radius, narrower, 32 * settings.cellSize));
        narrower = radius;
    }
    return checkRange("tileCells", static_cast<float>(settings.tileCells), 16, 512);
}

} // namespace

Result<Obstacle> Obstacle::make(const NavObstacle& obstacle, std::string_view name) {
    if (obstacle.footprint.empty()) {
        return fail("navmesh: {} has no footprint", name);
    }
    Bounds bounds;
    for (const Vec2 point : obstacle.footprint) {
        for (const float height : {obstacle.minY, obstacle.maxY}) {
            if (!inReach(atHeight(point, height))) {
                return fail("navmesh: {} is not finite, or over 100 km from the origin", name);
            }
            bounds.include(atHeight(point, height));
        }
    }
    if (obstacle.maxY < obstacle.minY) {
        return fail("navmesh: {} has its maxY below its minY", name);
    }
    return Obstacle{convexHull(obstacle.footprint), bounds};
}

Result<BakePlan> BakePlan::make(const NavGeometry& geometry, const NavMeshSettings& settings) {
    KKE_TRY(checkSettings(settings));
    const TriangleMesh& mesh = geometry.triangles;
    KKE_TRY(checkTriangles(mesh));

    BakePlan plan{.settings = settings, .radii = {settings.agentRadius}, .mesh = mesh};
    plan.radii.insert(plan.radii.end(), settings.widerRadii.begin(), settings.widerRadii.end());
    for (const std::uint32_t index : mesh.indices) {
        plan.bounds.include(mesh.positions[index]);
    }
    if (settings.area) {
        plan.bounds = {atHeight(onGround(settings.area->min), plan.bounds.min.y),
                       atHeight(onGround(settings.area->max), plan.bounds.max.y)};
    }
    // Cells count from the origin, so that a gap stays open or shut whatever is built at the level's far edge.
    const Vec3 cell(settings.cellSize, settings.cellHeight, settings.cellSize);
    plan.bounds.min = glm::floor(plan.bounds.min / cell + 1e-3f) * cell;
    plan.bounds.min.y -= settings.cellHeight / 2;
    plan.bounds.max.y += settings.cellHeight * 3;
    const Vec3 size = plan.bounds.size();
    if (size.y / settings.cellHeight > kMaxHeightCells) {
        return fail("navmesh: the level is {:.0f} m high, over {} cells; raise cellHeight", size.y, kMaxHeightCells);
    }
    plan.columns = std::max(1, static_cast<int>(std::ceil(size.x / plan.tileSize())));
    plan.rows = std::max(1, static_cast<int>(std::ceil(size.z / plan.tileSize())));
    if (static_cast<double>(plan.columns) * plan.rows > kMaxTiles) {
        return fail("navmesh: a level of {:.0f} x {:.0f} m needs over {} tiles; raise cellSize or tileCells", size.x,
                    size.z, kMaxTiles);
    }
    plan.borderCells = static_cast<int>(std::ceil(plan.radii.back() / settings.cellSize)) + 3;
    plan.tiles.resize(static_cast<std::size_t>(plan.columns) * plan.rows);

    for (std::uint32_t index = 0; index < mesh.triangleCount(); ++index) {
        Bounds box;
        for (const Vec3 corner : plan.triangle(index)) {
            box.include(corner);
        }
        plan.forEachTile(box, plan.border(), [&](std::size_t tile) { plan.tiles[tile].triangles.push_back(index); });
    }
    for (std::uint32_t index = 0; index < geometry.obstacles.size(); ++index) {
        auto obstacle = Obstacle::make(geometry.obstacles[index], formatText("obstacle {}", index));
        KKE_TRY(obstacle);
        plan.forEachTile(obstacle->bounds, plan.obstacleReach(),
                         [&](std::size_t tile) { plan.tiles[tile].obstacles.push_back(index); });
        plan.obstacles.push_back(std::move(*obstacle));
    }
    return plan;
}

} // namespace kke::nav
