#include "world/creatures/BakeBudget.h"

#include <algorithm>
#include <cmath>

namespace kke::fauna {
namespace {

constexpr double kComfortableCells = 1e6; // 250 m square at the default size.
constexpr double kMaxCells = 6e6;         // With the borders of their tiles.
constexpr double kMaxCellVisits = 200e6;  // By all the triangles, which may lie on top of one another.
constexpr float kCoarsestCell = 2;        // m

double areaOf(const Bounds& bounds, float cell) {
    return (double{bounds.size().x} + cell) * (double{bounds.size().z} + cell);
}

} // namespace

NavMeshSettings settingsThatSuit(const NavGeometry& geometry) {
    NavMeshSettings settings;
    const auto cell = static_cast<float>(std::sqrt(areaOf(geometry.triangles.bounds(), 0) / kComfortableCells));
    settings.cellSize = std::clamp(cell, settings.cellSize, kCoarsestCell);
    return settings;
}

Result<> checkBakeSize(const NavGeometry& geometry, const NavMeshSettings& settings) {
    const TriangleMesh& mesh = geometry.triangles;
    const float cell = settings.cellSize;
    const double widening = 1 + 2.0 * (settings.agentRadius / cell + 3) / settings.tileCells;
    const double cellsPerArea = widening * widening / (double{cell} * cell);
    const Bounds whole = mesh.bounds();
    if (areaOf(whole, cell) * cellsPerArea > kMaxCells) {
        return fail("navmesh: {:.0f} x {:.0f} m is too much to bake in cells of {} m; make the cells larger or the "
                    "level smaller",
                    whole.size().x, whole.size().z, cell);
    }
    double covered = 0;
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        Bounds triangle;
        for (std::size_t corner = first; corner < first + 3; ++corner) {
            triangle.include(mesh.positions[mesh.indices[corner]]);
        }
        covered += areaOf(triangle, cell);
    }
    if (covered * cellsPerArea > kMaxCellVisits) {
        return fail("navmesh: too much lies on top of other things to bake in cells of {} m; make the cells larger",
                    cell);
    }
    return {};
}

} // namespace kke::fauna
