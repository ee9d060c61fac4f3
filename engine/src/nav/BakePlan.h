#pragma once

#include <kke/nav/NavMesh.h>

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace kke::nav {

inline constexpr std::size_t kMaxSizes = 4;

/// A NavObstacle that has been checked.
struct Obstacle {
    std::vector<Vec2> hull;
    Bounds bounds;

    /// An error calls it `name`.
    [[nodiscard]] static Result<Obstacle> make(const NavObstacle& obstacle, std::string_view name);

    [[nodiscard]] NavObstacle described() const { return {hull, bounds.min.y, bounds.max.y}; }

    /// Whether it is in the way of feet at `height`.
    [[nodiscard]] bool bars(float height, const NavMeshSettings& walker) const {
        return height >= bounds.min.y - walker.agentHeight + walker.cellHeight &&
               height <= bounds.max.y + 2 * walker.cellHeight;
    }
};

/// Checked input, sorted into the tiles that it touches. A tile's index is `row * columns + column`.
struct BakePlan {
    struct Tile {
        std::vector<std::uint32_t> triangles;
        std::vector<std::uint32_t> obstacles;
    };

    NavMeshSettings settings;
    std::vector<float> radii; ///< By size.
    TriangleMesh mesh;
    std::vector<Obstacle> obstacles;

    Bounds bounds; ///< Tile (0, 0) starts at its least corner.
    int columns = 0;
    int rows = 0;
    int borderCells = 0; ///< How far a tile looks into its neighbours.
    std::vector<Tile> tiles;

    [[nodiscard]] static Result<BakePlan> make(const NavGeometry& geometry, const NavMeshSettings& settings);

    [[nodiscard]] float tileSize() const { return static_cast<float>(settings.tileCells) * settings.cellSize; }
    [[nodiscard]] float border() const { return static_cast<float>(borderCells) * settings.cellSize; }

    /// m from an obstacle within which a tile's bake can see it.
    [[nodiscard]] float obstacleReach() const { return radii.back() + settings.cellSize + border(); }

    [[nodiscard]] std::array<Vec3, 3> triangle(std::size_t index) const {
        const auto corner = [&](std::size_t which) { return mesh.positions[mesh.indices[index * 3 + which]]; };
        return {corner(0), corner(1), corner(2)};
    }

    /// Calls `visit(index)` for each tile within `reach` of `box` on the map.
    template <class Visit>
    void forEachTile(const Bounds& box, float reach, const Visit& visit) const {
        const Vec2 low = glm::floor((onGround(box.min - bounds.min) - reach) / tileSize());
        const Vec2 high = glm::floor((onGround(box.max - bounds.min) + reach) / tileSize());
        if (!glm::all(glm::lessThanEqual(low, high))) {
            return;
        }
        const Vec2 count(columns, rows);
        const glm::ivec2 first(glm::clamp(low, Vec2(0), count));
        const glm::ivec2 end(glm::clamp(high + 1.0f, Vec2(0), count));
        for (int row = first.y; row < end.y; ++row) {
            for (int column = first.x; column < end.x; ++column) {
                visit(static_cast<std::size_t>(row) * columns + column);
            }
        }
    }
};

} // namespace kke::nav
