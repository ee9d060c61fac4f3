#pragma once

#include <kke/nav/NavMesh.h>

#include <cstdint>
#include <vector>

namespace kke::nav {

/// Checked input, sorted into the tiles that it touches.
struct BakePlan {
    struct Tile {
        std::vector<std::uint32_t> triangles;
        std::vector<std::uint32_t> obstacles;
    };

    struct Obstacle {
        std::vector<Vec2> hull;
        Bounds bounds;
    };

    NavMeshSettings settings;
    const TriangleMesh* mesh = nullptr;
    std::vector<Obstacle> obstacles;

    Bounds bounds; ///< Tile (0, 0) starts at its least corner.
    int columns = 0;
    int rows = 0;
    int borderCells = 0; ///< How far a tile looks into its neighbours.
    std::vector<Tile> tiles;

    /// `geometry` must outlive it.
    [[nodiscard]] static Result<BakePlan> make(const NavGeometry& geometry, const NavMeshSettings& settings);

    [[nodiscard]] float tileSize() const { return static_cast<float>(settings.tileCells) * settings.cellSize; }
};

[[nodiscard]] Result<> checkSettings(const NavMeshSettings& settings);

} // namespace kke::nav
