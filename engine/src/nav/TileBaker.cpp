#include "nav/TileBaker.h"

#include "nav/Outlines.h"
#include "nav/Planar.h"

#include <DetourAlloc.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kke::nav {
namespace {

constexpr float kEdgeErrorCells = 0.9f; // Recast's usual 1.3 lets an outline cut right up to a fence.
constexpr int kSmallestIslandCells = 16;
constexpr int kMergeRegionCells = 400;
constexpr float kHeightSampleCells = 6;

using Triangle = std::array<Vec3, 3>;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Recast's steps for one tile, in order. Each returns false when Recast gives up.
class TileBaker {
public:
    TileBaker(const BakePlan& plan, std::size_t index, std::span<const Obstacle> added)
        : m_plan(plan),
          m_settings(plan.settings),
          m_tile(plan.tiles[index]),
          m_added(added),
          m_column(static_cast<int>(index) % plan.columns),
          m_row(static_cast<int>(index) / plan.columns),
          m_heightCells(std::max(3, cellsUp(m_settings.agentHeight, m_settings.cellHeight))),
          m_climbCells(static_cast<int>(m_settings.agentMaxClimb / m_settings.cellHeight + 1e-3f)) {}

    /// All sizes start from one rasterization.
    Result<std::vector<TileData>> bake() {
        if (!rasterize()) {
            return failure("its triangles could not be rasterized");
        }
        std::vector<TileData> sizes(m_plan.radii.size());
        if (m_floor.empty()) {
            return sizes;
        }
        const std::vector<unsigned char> walkable(m_open->areas, m_open->areas + m_open->spanCount);
        for (std::size_t size = 0; size < sizes.size(); ++size) {
            std::ranges::copy(walkable, m_open->areas);
            m_radius = m_plan.radii[size];
            auto data = bakeSize();
            KKE_TRY(data);
            sizes[size] = std::move(*data);
        }
        return sizes;
    }

private:
    Result<TileData> bakeSize() {
        if (!rcErodeWalkableArea(&m_context, cellsUp(m_radius, m_settings.cellSize), *m_open)) {
            return failure("its floor could not be eroded");
        }
        for (const std::uint32_t obstacle : m_tile.obstacles) {
            carve(m_plan.obstacles[obstacle]);
        }
        for (const Obstacle& obstacle : m_added) {
            carve(obstacle);
        }
        if (!makePolygons()) {
            return failure("its polygons could not be made");
        }
        return m_polygons->npolys == 0 ? TileData() : pack();
    }

    static int cellsUp(float length, float cell) { return static_cast<int>(std::ceil(length / cell - 1e-3f)); }

    [[nodiscard]] std::unexpected<Error> failure(const char* cause) const {
        const Vec2 corner = onGround(m_plan.bounds.min) + Vec2(m_column, m_row) * m_plan.tileSize();
        return fail("navmesh: the tile at x {:.0f}, z {:.0f} failed: {}; try fewer tileCells", corner.x, corner.y,
                    cause);
    }

    /// Such a triangle would only widen its obstacle to whole cells.
    [[nodiscard]] bool insideAnObstacle(const Triangle& triangle) const {
        constexpr float kSlack = 0.01f;
        return std::ranges::any_of(m_tile.obstacles, [&](std::uint32_t index) {
            const Obstacle& obstacle = m_plan.obstacles[index];
            return std::ranges::all_of(triangle, [&](Vec3 corner) {
                return glm::all(glm::greaterThan(corner + kSlack, obstacle.bounds.min)) &&
                       glm::all(glm::lessThan(corner - kSlack, obstacle.bounds.max)) &&
                       distanceToHull(onGround(corner), obstacle.hull) < kSlack;
            });
        });
    }

    bool rasterize() {
        const int side = m_settings.tileCells + 2 * m_plan.borderCells;
        const Vec2 corner =
            onGround(m_plan.bounds.min) + (Vec2(m_column, m_row) * static_cast<float>(m_settings.tileCells) -
                                           static_cast<float>(m_plan.borderCells)) *
                                              m_settings.cellSize;
        const Vec3 low = atHeight(corner, m_plan.bounds.min.y);
        const Vec3 high = atHeight(corner + static_cast<float>(side) * m_settings.cellSize, m_plan.bounds.max.y);
        const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
        if (!rcCreateHeightfield(&m_context, *solid, side, side, &low.x, &high.x, m_settings.cellSize,
                                 m_settings.cellHeight)) {
            return false;
        }

        const float steepest = std::cos(glm::radians(m_settings.agentMaxSlope)) - 1e-5f;
        for (const std::size_t index : m_tile.triangles) {
            const Triangle triangle = m_plan.triangle(index);
            if (insideAnObstacle(triangle)) {
                continue;
            }
            const Vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
            const bool floor = normal.y > steepest * glm::length(normal);
            if (floor) {
                m_floor.push_back(triangle);
            }
            if (!rcRasterizeTriangle(&m_context, &triangle[0].x, &triangle[1].x, &triangle[2].x,
                                     floor ? RC_WALKABLE_AREA : RC_NULL_AREA, *solid, m_climbCells)) {
                return false;
            }
        }
        if (m_floor.empty()) {
            return true;
        }
        rcFilterLowHangingWalkableObstacles(&m_context, m_climbCells, *solid);
        rcFilterLedgeSpans(&m_context, m_heightCells, m_climbCells, *solid);
        rcFilterWalkableLowHeightSpans(&m_context, m_heightCells, *solid);
        return rcBuildCompactHeightfield(&m_context, m_heightCells, m_climbCells, *solid, *m_open);
    }

    /// Comes after erosion and measures true distances, so that a gap a little wider than a walker stays open.
    void carve(const Obstacle& obstacle) {
        rcCompactHeightfield& open = *m_open;
        const float reach = std::max(m_radius, 0.75f * open.cs); // Never thin enough to slip between cells.
        const Vec2 origin(open.bmin[0], open.bmin[2]);
        const glm::ivec2 first(glm::floor((onGround(obstacle.bounds.min) - reach - origin) / open.cs));
        const glm::ivec2 last(glm::floor((onGround(obstacle.bounds.max) + reach - origin) / open.cs));

        for (int z = std::max(first.y, 0); z <= std::min(last.y, open.height - 1); ++z) {
            for (int x = std::max(first.x, 0); x <= std::min(last.x, open.width - 1); ++x) {
                if (distanceToHull(origin + (Vec2(x, z) + 0.5f) * open.cs, obstacle.hull) > reach) {
                    continue;
                }
                const rcCompactCell cell = open.cells[z * open.width + x];
                for (unsigned span = cell.index; span < static_cast<unsigned>(cell.index + cell.count); ++span) {
                    const float height = open.bmin[1] + static_cast<float>(open.spans[span].y) * open.ch;
                    if (obstacle.bars(height, m_settings)) {
                        open.areas[span] = RC_NULL_AREA;
                    }
                }
            }
        }
    }

    bool makePolygons() {
        m_polygons.reset(rcAllocPolyMesh());
        m_detail.reset(rcAllocPolyMeshDetail());
        Owned<rcContourSet> contours(nullptr, rcFreeContourSet);
        const auto trace = [&] {
            contours.reset(rcAllocContourSet());
            return rcBuildContours(&m_context, *m_open, kEdgeErrorCells, 0, *contours);
        };
        if (!rcBuildDistanceField(&m_context, *m_open) ||
            !rcBuildRegions(&m_context, *m_open, m_plan.borderCells, kSmallestIslandCells, kMergeRegionCells) ||
            !trace()) {
            return false;
        }
        // Watershed regions make the best polygons, but now and then their outlines fail. Monotone ones are plainer:
        // they meet only along straight rows.
        if (!outlinesAreSound(*contours) &&
            (!rcBuildRegionsMonotone(&m_context, *m_open, m_plan.borderCells, kSmallestIslandCells, 0) || !trace())) {
            return false;
        }
        return contours->nconts == 0 ||
               (rcBuildPolyMesh(&m_context, *contours, DT_VERTS_PER_POLYGON, *m_polygons) &&
                rcBuildPolyMeshDetail(&m_context, *m_polygons, *m_open, kHeightSampleCells * m_settings.cellSize,
                                      m_settings.cellHeight, *m_detail));
    }

    /// Recast rounds heights up, by two cells or so. This puts a vertex back on the floor, and so feet too.
    void dropToFloor(float* vertex) const {
        const float rounded = vertex[1];
        float nearest = m_settings.agentMaxClimb + 2 * (m_settings.cellSize + m_settings.cellHeight);
        for (const Triangle& triangle : m_floor) {
            const auto height = heightOnTriangle({vertex[0], vertex[2]}, triangle[0], triangle[1], triangle[2]);
            if (height && std::abs(*height - rounded) < nearest) {
                nearest = std::abs(*height - rounded);
                vertex[1] = *height;
            }
        }
    }

    Result<TileData> pack() {
        std::fill_n(m_polygons->flags, m_polygons->npolys, 1);
        for (std::ptrdiff_t vertex = 0; vertex < m_detail->nverts; ++vertex) {
            dropToFloor(m_detail->verts + vertex * 3);
        }
        dtNavMeshCreateParams tile{};
        tile.verts = m_polygons->verts;
        tile.vertCount = m_polygons->nverts;
        tile.polys = m_polygons->polys;
        tile.polyFlags = m_polygons->flags;
        tile.polyAreas = m_polygons->areas;
        tile.polyCount = m_polygons->npolys;
        tile.nvp = m_polygons->nvp;
        tile.detailMeshes = m_detail->meshes;
        tile.detailVerts = m_detail->verts;
        tile.detailVertsCount = m_detail->nverts;
        tile.detailTris = m_detail->tris;
        tile.detailTriCount = m_detail->ntris;
        tile.tileX = m_column;
        tile.tileY = m_row;
        rcVcopy(tile.bmin, m_polygons->bmin);
        rcVcopy(tile.bmax, m_polygons->bmax);
        tile.walkableHeight = m_settings.agentHeight;
        tile.walkableRadius = m_radius;
        tile.walkableClimb = std::max(m_settings.agentMaxClimb, m_settings.cellHeight);
        tile.cs = m_settings.cellSize;
        tile.ch = m_settings.cellHeight;
        tile.buildBvTree = true;

        unsigned char* bytes = nullptr;
        int size = 0;
        if (!dtCreateNavMeshData(&tile, &bytes, &size)) {
            return failure("it has too many vertices");
        }
        // Polygon corners go in as whole cells, so they can be dropped only now. They follow the header.
        auto* corners = reinterpret_cast<float*>(bytes + sizeof(dtMeshHeader));
        for (std::ptrdiff_t vertex = 0; vertex < tile.vertCount; ++vertex) {
            dropToFloor(corners + vertex * 3);
        }
        TileData data(bytes, bytes + size);
        dtFree(bytes);
        return data;
    }

    const BakePlan& m_plan;
    const NavMeshSettings& m_settings;
    const BakePlan::Tile& m_tile;
    std::span<const Obstacle> m_added;
    int m_column;
    int m_row;
    int m_heightCells;
    int m_climbCells;

    float m_radius = 0; ///< Of the size in hand.
    rcContext m_context{false};
    std::vector<Triangle> m_floor;
    Owned<rcCompactHeightfield> m_open{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
    Owned<rcPolyMesh> m_polygons{nullptr, rcFreePolyMesh};
    Owned<rcPolyMeshDetail> m_detail{nullptr, rcFreePolyMeshDetail};
};

} // namespace

Result<std::vector<TileData>> bakeTile(const BakePlan& plan, std::size_t index, std::span<const Obstacle> added) {
    return TileBaker(plan, index, added).bake();
}

} // namespace kke::nav
