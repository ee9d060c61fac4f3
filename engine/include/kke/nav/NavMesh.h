#pragma once

// Where walkers can stand. NavMesh holds the surface, and a NavQuery asks questions about it.
//
//     const Result<NavMesh> mesh = NavMesh::build(level, {.agentRadius = 0.35f}, workers);
//     KKE_TRY(mesh);
//     NavQuery query(*mesh);
//     NavPoint dog = query.nearestPoint(spawn);
//     dog = query.moveAlongSurface(dog, dog.position + velocity * kTickSeconds);

#include <kke/core/Files.h>
#include <kke/core/Result.h>
#include <kke/core/Workers.h>
#include <kke/nav/NavGeometry.h>
#include <kke/nav/NavQuery.h>

#include <cstddef>
#include <memory>

namespace kke {

struct NavMeshSettings {
    float cellSize = 0.25f;     ///< m, 0.01..10. Half the size takes four times as long to bake.
    float cellHeight = 0.1f;    ///< m, 0.01..10
    float agentRadius = 0.35f;  ///< m kept from walls and drops, at most 32 cells
    float agentHeight = 1.0f;   ///< m of headroom
    float agentMaxClimb = 0.3f; ///< m, the highest step
    float agentMaxSlope = 45;   ///< degrees, 0..85
    int tileCells = 64;         ///< Cells along a tile's side, 16..512.
};

class NavMesh {
public:
    /// Bakes tiles in parallel; the result is the same at any thread count. A level with no floor is an error.
    [[nodiscard]] static Result<NavMesh> build(const NavGeometry& geometry, const NavMeshSettings& settings,
                                               Workers& workers);

    /// Reads what save() wrote. A damaged file, or one of another version, is an error.
    [[nodiscard]] static Result<NavMesh> load(const Path& path);
    [[nodiscard]] Result<> save(const Path& path) const;

    /// Queries stay good when their mesh is moved.
    NavMesh(NavMesh&& other) noexcept;
    NavMesh& operator=(NavMesh&& other) noexcept;
    ~NavMesh();

    [[nodiscard]] const NavMeshSettings& settings() const;
    [[nodiscard]] std::size_t polygonCount() const;

    /// How many parts it has that cannot be reached from one another.
    [[nodiscard]] std::size_t regionCount() const;

    /// The surface, for drawing. It lies on the floor, so lift it a little.
    [[nodiscard]] TriangleMesh triangles() const;

    /// The edges that cannot be crossed, two points for each, for drawing.
    [[nodiscard]] std::vector<Vec3> outline() const;

private:
    friend class NavQuery;

    explicit NavMesh(std::unique_ptr<NavSurface> surface);

    std::unique_ptr<NavSurface> m_surface;
};

} // namespace kke
