#pragma once

#include "nav/BakedMesh.h"

#include <DetourNavMesh.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

namespace kke {

/// Detour's mesh, and what the engine knows about each polygon besides.
class NavSurface {
public:
    struct Polygon {
        const dtMeshTile* tile = nullptr;
        const dtPoly* shape = nullptr;
        dtPolyRef reference = 0;
        std::uint32_t region = 0;
        bool level = false; ///< All of it lies at `height`.
        float height = 0;

        /// For any index: they wrap round.
        [[nodiscard]] Vec3 corner(int index) const {
            const float* vertex = tile->verts + std::ptrdiff_t{shape->verts[index % shape->vertCount]} * 3;
            return {vertex[0], vertex[1], vertex[2]};
        }
    };

    [[nodiscard]] static Result<std::unique_ptr<NavSurface>> assemble(nav::BakedMesh baked);

    [[nodiscard]] const nav::BakedMesh& baked() const { return m_baked; }
    [[nodiscard]] const dtNavMesh& detour() const { return m_detour; }
    [[nodiscard]] const std::vector<Polygon>& polygons() const { return m_polygons; }
    [[nodiscard]] std::uint32_t regionCount() const { return m_regionCount; }

    /// Null when `reference` names none.
    [[nodiscard]] const Polygon* find(dtPolyRef reference) const {
        const unsigned tile = m_detour.decodePolyIdTile(reference);
        if (tile >= m_firstPolygon.size()) {
            return nullptr;
        }
        const std::size_t index = m_firstPolygon[tile] + m_detour.decodePolyIdPoly(reference);
        return index < m_polygons.size() && m_polygons[index].reference == reference ? &m_polygons[index] : nullptr;
    }

    /// The polygon that lies `fraction` of the way through the mesh's area.
    [[nodiscard]] const Polygon& atAreaFraction(float fraction) const;

    /// Its triangles, at the ground's height.
    static void appendTriangles(const Polygon& polygon, TriangleMesh& mesh);

    /// Calls `visit(a, b, neighbor)` for each stretch of the polygon's outline; `neighbor` is 0 along a wall.
    template <class Visit>
    static void forEachEdge(const Polygon& polygon, const Visit& visit);

private:
    void indexPolygons();
    void labelRegions();

    nav::BakedMesh m_baked; ///< Detour works in these bytes.
    dtNavMesh m_detour;
    std::vector<Polygon> m_polygons;
    std::vector<std::size_t> m_firstPolygon; ///< For each of Detour's tiles.
    std::vector<double> m_areaUpTo;          ///< For each polygon, itself included.
    std::uint32_t m_regionCount = 0;
};

template <class Visit>
void NavSurface::forEachEdge(const Polygon& polygon, const Visit& visit) {
    const dtPoly& shape = *polygon.shape;
    const dtLink* links = polygon.tile->links;
    const auto firstInTile = polygon.reference - static_cast<dtPolyRef>(polygon.shape - polygon.tile->polys);
    Vec3 a = polygon.corner(0);
    for (int edge = 0; edge < shape.vertCount; ++edge) {
        const Vec3 b = polygon.corner(edge + 1);
        const unsigned neighbor = shape.neis[edge];
        if ((neighbor & DT_EXT_LINK) == 0) {
            visit(a, b, neighbor == 0 ? 0 : firstInTile + neighbor - 1);
            a = b;
            continue;
        }
        // An edge on the tile's border may be shared between several neighbours and walls, in 255ths.
        constexpr int kWhole = 255;
        const auto at = [&](int part) { return glm::mix(a, b, static_cast<float>(part) / kWhole); };
        for (int done = 0; done < kWhole;) {
            const dtLink* next = nullptr;
            for (unsigned link = shape.firstLink; link != DT_NULL_LINK; link = links[link].next) {
                if (links[link].edge == edge && links[link].bmax > done && (!next || links[link].bmin < next->bmin)) {
                    next = &links[link];
                }
            }
            const int wallEnd = next ? next->bmin : kWhole;
            if (wallEnd > done + 1) { // One part is only rounding.
                visit(at(done), at(wallEnd), dtPolyRef{0});
            }
            if (next) {
                visit(at(next->bmin), at(next->bmax), next->ref);
            }
            done = next ? next->bmax : kWhole;
        }
        a = b;
    }
}

} // namespace kke
