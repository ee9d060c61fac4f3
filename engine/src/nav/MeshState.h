#pragma once

#include "nav/NavSurface.h"

#include <map>
#include <memory>
#include <set>
#include <vector>

namespace kke::nav {

/// The obstacles that were added to a built mesh, by id.
using AddedObstacles = std::map<std::uint32_t, Obstacle>;

/// All that a NavMesh is. Queries point at it, so it never moves.
struct MeshState {
    struct Tile {
        std::vector<Obstacle> added; ///< As they stood when it was last baked.
        std::uint32_t changedAt = 0; ///< The version that last baked it.
    };

    std::shared_ptr<const BakePlan> plan; ///< Copies of a mesh share it.
    std::vector<Tile> tiles;
    std::vector<std::unique_ptr<NavSurface>> surfaces; ///< By size.
    AddedObstacles added;
    std::set<std::size_t> waiting; ///< Tiles that the next update bakes.
    std::uint32_t lastId = 0;
    std::uint32_t version = 0;

    /// Gives it a plan, and surfaces with nothing on them yet.
    [[nodiscard]] Result<> start(const NavGeometry& geometry, const NavMeshSettings& settings);

    /// Leaves the tiles that `obstacle` touches waiting.
    void touch(const Obstacle& obstacle);

    /// Bakes the waiting tiles and puts them in; or, on an error, none.
    [[nodiscard]] Result<> bakeWaiting(Workers& workers);

    [[nodiscard]] const NavSurface& surface(std::size_t size) const {
        return *surfaces[std::min(size, surfaces.size() - 1)];
    }
};

} // namespace kke::nav
