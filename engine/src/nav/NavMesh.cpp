#include "nav/NavSurface.h"

#include <kke/nav/NavMesh.h>

namespace kke {

NavMesh::NavMesh(std::unique_ptr<NavSurface> surface) : m_surface(std::move(surface)) {}
NavMesh::NavMesh(NavMesh&& other) noexcept = default;
NavMesh& NavMesh::operator=(NavMesh&& other) noexcept = default;
NavMesh::~NavMesh() = default;

Result<NavMesh> NavMesh::build(const NavGeometry& geometry, const NavMeshSettings& settings, Workers& workers) {
    const auto plan = nav::BakePlan::make(geometry, settings);
    KKE_TRY(plan);

    std::vector<Result<nav::TileData>> tiles(plan->tiles.size());
    workers.parallelFor(tiles.size(), 1, [&](Workers::Slice slice) {
        const auto index = static_cast<int>(slice.begin);
        if (!plan->tiles[index].triangles.empty()) {
            tiles[index] = nav::bakeTile(*plan, index % plan->columns, index / plan->columns);
        }
    });

    nav::BakedMesh baked{.settings = settings, .origin = plan->bounds.min};
    for (Result<nav::TileData>& tile : tiles) {
        KKE_TRY(tile);
        if (!tile->empty()) {
            baked.tiles.push_back(std::move(*tile));
        }
    }
    auto surface = NavSurface::assemble(std::move(baked));
    if (!surface) {
        return fail("navmesh: {}", surface.error().message);
    }
    return NavMesh(std::move(*surface));
}

Result<NavMesh> NavMesh::load(const Path& path) {
    const auto bytes = readFile(path);
    KKE_TRY(bytes);
    auto surface = nav::BakedMesh::decode(*bytes).and_then(NavSurface::assemble);
    if (!surface) {
        return fail("{}: {}", path.string(), surface.error().message);
    }
    return NavMesh(std::move(*surface));
}

Result<> NavMesh::save(const Path& path) const {
    return writeFile(path, m_surface->baked().encode());
}

const NavMeshSettings& NavMesh::settings() const {
    return m_surface->baked().settings;
}

std::size_t NavMesh::polygonCount() const {
    return m_surface->polygons().size();
}

std::size_t NavMesh::regionCount() const {
    return m_surface->regionCount();
}

TriangleMesh NavMesh::triangles() const {
    TriangleMesh mesh;
    for (const NavSurface::Polygon& polygon : m_surface->polygons()) {
        NavSurface::appendTriangles(polygon, mesh);
    }
    return mesh;
}

std::vector<Vec3> NavMesh::outline() const {
    std::vector<Vec3> ends;
    for (const NavSurface::Polygon& polygon : m_surface->polygons()) {
        NavSurface::forEachEdge(polygon, [&](Vec3 a, Vec3 b, dtPolyRef neighbor) {
            if (neighbor == 0) {
                ends.insert(ends.end(), {a, b});
            }
        });
    }
    return ends;
}

} // namespace kke
