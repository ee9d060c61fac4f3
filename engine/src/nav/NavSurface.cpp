#include "nav/NavSurface.h"

#include "nav/Planar.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace kke {
namespace {

constexpr int kReferenceBits = 22; // What Detour leaves for a tile's number and a polygon's together.

Result<int> countPolygons(const nav::TileData& tile) {
    dtMeshHeader header{};
    if (tile.size() < sizeof header) {
        return fail("a tile is cut short");
    }
    std::memcpy(&header, tile.data(), sizeof header);
    if (header.magic != DT_NAVMESH_MAGIC || header.version != DT_NAVMESH_VERSION) {
        return fail("its tiles are for another version of Detour; bake it again");
    }
    return header.polyCount;
}

} // namespace

Result<std::unique_ptr<NavSurface>> NavSurface::assemble(nav::BakedMesh baked) {
    if (baked.tiles.empty()) {
        return fail("the level has no floor: no gentle, upward-facing triangles with room for a walker");
    }
    dtNavMeshParams layout{};
    std::memcpy(layout.orig, &baked.origin, sizeof layout.orig);
    layout.tileWidth = layout.tileHeight = static_cast<float>(baked.settings.tileCells) * baked.settings.cellSize;
    layout.maxTiles = static_cast<int>(baked.tiles.size());
    for (const nav::TileData& tile : baked.tiles) {
        const auto count = countPolygons(tile);
        KKE_TRY(count);
        layout.maxPolys = std::max(layout.maxPolys, *count);
    }
    const auto bitsFor = [](int count) { return std::bit_width(static_cast<unsigned>(count - 1)); };
    if (bitsFor(layout.maxTiles) + bitsFor(layout.maxPolys) > kReferenceBits) {
        return fail("{} tiles of up to {} polygons are too many; raise cellSize", layout.maxTiles, layout.maxPolys);
    }
    layout.maxPolys = 1 << std::min(16, kReferenceBits - bitsFor(layout.maxTiles));
    layout.maxTiles = std::max(layout.maxTiles, 2); // With one, Detour's salt could fill a whole word.

    auto surface = std::make_unique<NavSurface>();
    surface->m_baked = std::move(baked);
    if (dtStatusFailed(surface->m_detour.init(&layout))) {
        return fail("Detour refused its layout");
    }
    for (nav::TileData& tile : surface->m_baked.tiles) {
        if (dtStatusFailed(surface->m_detour.addTile(tile.data(), static_cast<int>(tile.size()), 0, 0, nullptr))) {
            return fail("Detour refused a tile");
        }
    }
    surface->indexPolygons();
    surface->labelRegions();
    return surface;
}

void NavSurface::indexPolygons() {
    constexpr float kLevelWithin = 0.002f; // m
    double area = 0;
    TriangleMesh triangles;
    for (int index = 0; index < m_detour.getMaxTiles(); ++index) {
        const dtMeshTile* tile = detour().getTile(index);
        m_firstPolygon.push_back(m_polygons.size());
        for (int i = 0; tile->header != nullptr && i < tile->header->polyCount; ++i) {
            Polygon polygon{.tile = tile, .shape = &tile->polys[i], .reference = m_detour.getPolyRefBase(tile) + i};
            triangles.positions.clear();
            triangles.indices.clear();
            appendTriangles(polygon, triangles);
            polygon.level = triangles.bounds().size().y < kLevelWithin;
            polygon.height = polygon.corner(0).y;
            for (int corner = 2; corner < polygon.shape->vertCount; ++corner) {
                area += std::abs(nav::cross(onGround(polygon.corner(corner - 1) - polygon.corner(0)),
                                            onGround(polygon.corner(corner) - polygon.corner(0))));
            }
            m_polygons.push_back(polygon);
            m_areaUpTo.push_back(area);
        }
    }
}

void NavSurface::labelRegions() {
    std::vector<const Polygon*> open;
    for (Polygon& seed : m_polygons) {
        if (seed.region != 0) {
            continue;
        }
        seed.region = ++m_regionCount;
        open.push_back(&seed);
        while (!open.empty()) {
            const Polygon& polygon = *open.back();
            open.pop_back();
            forEachEdge(polygon, [&](Vec3, Vec3, dtPolyRef reference) {
                if (const Polygon* neighbor = find(reference); neighbor != nullptr && neighbor->region == 0) {
                    m_polygons[neighbor - m_polygons.data()].region = m_regionCount;
                    open.push_back(neighbor);
                }
            });
        }
    }
}

const NavSurface::Polygon& NavSurface::atAreaFraction(float fraction) const {
    return m_polygons[std::ranges::lower_bound(m_areaUpTo, m_areaUpTo.back() * fraction) - m_areaUpTo.begin()];
}

void NavSurface::appendTriangles(const Polygon& polygon, TriangleMesh& mesh) {
    const dtMeshTile& tile = *polygon.tile;
    const dtPolyDetail& detail = tile.detailMeshes[polygon.shape - tile.polys];
    const auto vertex = [&](int index) {
        if (index < polygon.shape->vertCount) {
            return polygon.corner(index);
        }
        const float* extra = tile.detailVerts + (std::size_t{detail.vertBase} + index - polygon.shape->vertCount) * 3;
        return Vec3(extra[0], extra[1], extra[2]);
    };
    for (std::size_t i = 0; i < detail.triCount; ++i) {
        const unsigned char* corners = tile.detailTris + (detail.triBase + i) * 4;
        mesh.addTriangle(vertex(corners[0]), vertex(corners[1]), vertex(corners[2]));
    }
}

} // namespace kke
