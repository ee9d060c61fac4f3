#pragma once

#include "nav/Regions.h"
#include "nav/TileBaker.h"

#include <DetourNavMesh.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace kke {

/// Detour's mesh for one size of body, and what the engine knows about each polygon besides. Tiles are named by their
/// index in the plan; each that has triangles keeps one of Detour's slots for good.
class NavSurface {
public:
    struct Polygon {
        const dtMeshTile* tile = nullptr;
        const dtPoly* shape = nullptr;
        dtPolyRef reference = 0;
        std::uint16_t part = 0; ///< Polygons of one tile that are joined within it have the same.
        bool level = false;     ///< All of it lies at `height`.
        bool recycled = false;  ///< Its tile has been baked so often that an earlier polygon had this reference.
        float height = 0;

        /// For any index: they wrap round.
        [[nodiscard]] Vec3 corner(int index) const {
            const int wrapped = index < shape->vertCount ? index : index % shape->vertCount;
            const float* vertex = tile->verts + std::ptrdiff_t{shape->verts[wrapped]} * 3;
            return {vertex[0], vertex[1], vertex[2]};
        }
    };

    /// It starts with no tiles. `plan` must outlive it.
    NavSurface(const nav::BakePlan& plan, std::size_t size);

    /// A mesh's narrowest.
    [[nodiscard]] static const NavSurface& of(const NavMesh& mesh);

    [[nodiscard]] std::unique_ptr<NavSurface> copy() const;

    /// Whether put() can take it.
    [[nodiscard]] Result<> check(std::size_t tile, const nav::TileData& data) const;

    /// Replaces a tile that has triangles. `bakes` goes into its references, so that older ones name nothing.
    void put(std::size_t tile, nav::TileData data, std::uint32_t bakes);

    /// Brings regions and areas up to date: call it after put() and before any question.
    void finish();

    [[nodiscard]] std::uint32_t bakesOf(std::size_t tile) const { return m_slots[m_slotOf[tile]].bakes; }
    [[nodiscard]] const nav::TileData& dataOf(std::size_t tile) const { return m_slots[m_slotOf[tile]].data; }
    [[nodiscard]] std::span<const Polygon> polygonsOf(std::size_t tile) const {
        return m_slotOf[tile] == kNoSlot ? std::span<const Polygon>() : m_slots[m_slotOf[tile]].polygons;
    }

    [[nodiscard]] const dtNavMesh& detour() const { return m_detour; }
    [[nodiscard]] std::size_t polygonCount() const { return m_polygonCount; }
    [[nodiscard]] std::uint32_t regionCount() const { return m_regions.count(); }
    [[nodiscard]] std::uint32_t regionOf(const Polygon& polygon) const {
        return m_regions.of(m_detour.decodePolyIdTile(polygon.reference), polygon.part);
    }

    /// Null when `reference` names none.
    [[nodiscard]] const Polygon* find(dtPolyRef reference) const {
        const unsigned slot = m_detour.decodePolyIdTile(reference);
        if (slot >= m_slots.size()) {
            return nullptr;
        }
        const std::vector<Polygon>& polygons = m_slots[slot].polygons;
        const unsigned index = m_detour.decodePolyIdPoly(reference);
        return index < polygons.size() && polygons[index].reference == reference ? &polygons[index] : nullptr;
    }

    /// Whether some size of this mesh could have given out `reference` at some time.
    [[nodiscard]] bool plausible(dtPolyRef reference) const;

    /// The polygon that lies `fraction` of the way through the mesh's area; null when it has none.
    [[nodiscard]] const Polygon* atAreaFraction(float fraction) const;

    /// Its triangles, at the ground's height.
    static void appendTriangles(const Polygon& polygon, TriangleMesh& mesh);

    /// Calls `visit(a, b, neighbor)` for each stretch of the polygon's outline; `neighbor` is 0 along a wall.
    template <class Visit>
    static void forEachEdge(const Polygon& polygon, const Visit& visit);

private:
    static constexpr std::uint32_t kNoSlot = ~0U;

    struct Slot {
        std::vector<Polygon> polygons;
        std::vector<float> areaUpTo; ///< For each polygon, itself included.
        nav::TileData data;          ///< Detour works in these bytes.
        std::uint32_t bakes = 0;
        std::uint32_t partCount = 0;
        bool relinked = false; ///< It or a neighbour has been replaced since finish().
    };

    void indexPolygons(Slot& slot, const dtMeshTile& tile) const;
    [[nodiscard]] std::vector<nav::Regions::Crossing> crossingsOf(const Slot& slot) const;

    const nav::BakePlan& m_plan;
    std::size_t m_size;
    std::vector<std::uint32_t> m_slotOf; ///< By tile.
    std::vector<Slot> m_slots;
    std::vector<double> m_areaUpTo; ///< For each slot, itself included.
    nav::Regions m_regions;
    std::size_t m_polygonCount = 0;
    dtNavMesh m_detour;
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
