#pragma once

// Where walkers can stand. NavMesh holds the surface, and a NavQuery asks questions about it.
//
//     const Result<NavMesh> mesh = NavMesh::build(level, {.agentRadius = 0.35f}, workers);
//     KKE_TRY(mesh);
//     NavQuery query(*mesh);
//     NavPoint dog = query.nearestPoint(spawn);
//     dog = query.moveAlongSurface(dog, dog.position + velocity * kTickSeconds);
//
// It can change. Queries, kept points and an AiWorld that uses it all follow.
//
//     NavMesh mine = level.navMesh()->copy();
//     const Result<NavObstacleId> gate = mine.addObstacle({.footprint = {{0, -1}, {0, 1}}});
//     KKE_TRY(mine.update(workers));

#include <kke/core/Files.h>
#include <kke/core/Handle.h>
#include <kke/core/Result.h>
#include <kke/core/Workers.h>
#include <kke/nav/NavGeometry.h>
#include <kke/nav/NavQuery.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace kke {

namespace nav {
struct MeshState;
} // namespace nav

struct NavMeshSettings {
    float cellSize = 0.25f;     ///< m, 0.01..10. Half the size takes four times as long to bake.
    float cellHeight = 0.1f;    ///< m, 0.01..10
    float agentRadius = 0.35f;  ///< m kept from walls and drops, at most 32 cells
    float agentHeight = 1.0f;   ///< m of headroom
    float agentMaxClimb = 0.3f; ///< m, the highest step
    float agentMaxSlope = 45;   ///< degrees, 0..85
    int tileCells = 64;         ///< Cells along a tile's side, 16..512.

    /// m, up to three, rising from above `agentRadius`. Each gets a surface of its own, for wider bodies.
    std::vector<float> widerRadii;

    /// Bakes only the tiles that cover this X and Z, starting at its least corner. They come out as in the whole mesh,
    /// given all that stands within a few metres. Such a mesh cannot be saved.
    std::optional<Bounds> area;
};

using NavObstacleId = Handle<struct NavObstacleTag>;

/// One surface for each size of body. Size 0 is for `agentRadius`, and `widerRadii` follow; a size beyond the last
/// means the last. Any thread may read it while none changes it.
class NavMesh {
public:
    /// Bakes tiles in parallel; the result is the same at any thread count. A level with no floor is an error.
    [[nodiscard]] static Result<NavMesh> build(const NavGeometry& geometry, const NavMeshSettings& settings,
                                               Workers& workers);

    /// Reads what save() wrote. A damaged file, or one of another version, is an error.
    [[nodiscard]] static Result<NavMesh> load(const Path& path);

    /// Obstacles keep their ids. It is an error while a change waits for update().
    [[nodiscard]] Result<> save(const Path& path) const;

    /// A mesh that changes by itself. Nothing is baked again, and the level's geometry is shared.
    [[nodiscard]] NavMesh copy() const;

    /// Queries stay good when their mesh is moved.
    NavMesh(NavMesh&& other) noexcept;
    NavMesh& operator=(NavMesh&& other) noexcept;
    ~NavMesh();

    /// These three take effect at the next update(). An id is never used twice.
    [[nodiscard]] Result<NavObstacleId> addObstacle(const NavObstacle& obstacle);
    [[nodiscard]] Result<> moveObstacle(NavObstacleId id, const NavObstacle& obstacle);
    void removeObstacle(NavObstacleId id);

    /// Bakes again, in parallel, the tiles that changed obstacles touch; with none it costs nothing. On an error the
    /// surfaces stay as they were, and the changes go on waiting.
    [[nodiscard]] Result<> update(Workers& workers);

    /// Rises by one with each update() that baked something.
    [[nodiscard]] std::uint32_t version() const;

    [[nodiscard]] std::size_t sizeCount() const;

    /// m that the surface of this size keeps from walls.
    [[nodiscard]] float radiusOf(std::size_t size) const;

    /// The widest size that is no wider than a body of `radius`; 0 when all are wider.
    [[nodiscard]] std::size_t sizeFor(float radius) const;

    [[nodiscard]] const NavMeshSettings& settings() const;
    [[nodiscard]] std::size_t polygonCount(std::size_t size = 0) const;

    /// How many parts it has that cannot be reached from one another.
    [[nodiscard]] std::size_t regionCount(std::size_t size = 0) const;

    /// The surface, for drawing. It lies on the floor, so lift it a little.
    [[nodiscard]] TriangleMesh triangles(std::size_t size = 0) const;

    /// The edges that cannot be crossed, two points for each, for drawing.
    [[nodiscard]] std::vector<Vec3> outline(std::size_t size = 0) const;

private:
    friend class NavQuery;
    friend class NavSurface;

    NavMesh();

    std::unique_ptr<nav::MeshState> m_state;
};

} // namespace kke
