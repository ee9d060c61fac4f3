#include "nav/TileCheck.h"

#include <DetourNavMesh.h>

#include <algorithm>
#include <span>
#include <utility>

namespace kke::nav {
namespace {

using DetailTriangle = std::array<std::uint8_t, 4>; ///< Three corners, and two bits of flags for each edge.

/// A tile's arrays, in the order in which Detour lays them out.
class TileArrays {
public:
    explicit TileArrays(const TileData& data) : m_rest(data) {
        for (const dtMeshHeader& header : take<dtMeshHeader>(1)) {
            corners = take<Vec3>(header.vertCount);
            polygons = take<dtPoly>(header.polyCount);
            links = take<dtLink>(header.maxLinkCount);
            details = take<dtPolyDetail>(header.detailMeshCount);
            detailPoints = take<Vec3>(header.detailVertCount);
            triangles = take<DetailTriangle>(header.detailTriCount);
            tree = take<dtBVNode>(header.bvNodeCount);
            whole = m_fits && m_rest.empty() && header.offMeshConCount == 0 && header.layer == 0;
        }
    }

    std::span<const Vec3> corners;
    std::span<const dtPoly> polygons;
    std::span<const dtLink> links;
    std::span<const dtPolyDetail> details;
    std::span<const Vec3> detailPoints;
    std::span<const DetailTriangle> triangles;
    std::span<const dtBVNode> tree;
    bool whole = false;

private:
    template <class T>
    std::span<const T> take(int count) {
        m_fits = m_fits && count >= 0 && std::cmp_less_equal(count, m_rest.size() / sizeof(T));
        const std::span items(reinterpret_cast<const T*>(m_rest.data()), m_fits ? count : 0);
        m_rest = m_rest.subspan(items.size_bytes());
        return items;
    }

    std::span<const unsigned char> m_rest;
    bool m_fits = true;
};

bool isSoundPolygon(const dtPoly& polygon, const TileArrays& tile) {
    if (polygon.vertCount < 3 || polygon.vertCount > DT_VERTS_PER_POLYGON || polygon.getType() != DT_POLYTYPE_GROUND) {
        return false;
    }
    const auto isCorner = [&](unsigned index) { return index < tile.corners.size(); };
    const auto isNeighbor = [&](unsigned code) { return (code & DT_EXT_LINK) != 0 || code <= tile.polygons.size(); };
    return std::ranges::all_of(std::span(polygon.verts, polygon.vertCount), isCorner) &&
           std::ranges::all_of(std::span(polygon.neis, polygon.vertCount), isNeighbor);
}

/// Detour follows a ray from polygon to polygon with no limit, and would circle for ever in a mesh that is folded or
/// wrongly joined.
bool liesFlat(const dtPoly& polygon, const TileArrays& tile) {
    constexpr float kRounding = 1e-4f; // m²
    const std::span corners(polygon.verts, polygon.vertCount);
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
        const unsigned from = corners[edge];
        const unsigned to = corners[(edge + 1) % corners.size()];
        const Vec3 along = tile.corners[to] - tile.corners[from];
        const auto isInside = [&](unsigned corner) {
            const Vec3 offset = tile.corners[corner] - tile.corners[from];
            return along.z * offset.x - along.x * offset.z >= -kRounding;
        };
        const auto sharesEdge = [&](const dtPoly& other) {
            const std::span theirs(other.verts, other.vertCount);
            const auto start = static_cast<std::size_t>(std::ranges::find(theirs, to) - theirs.begin());
            return start < theirs.size() && theirs[(start + 1) % theirs.size()] == from;
        };
        const unsigned neighbor = polygon.neis[edge];
        if (from == to || !std::ranges::all_of(corners, isInside) ||
            (neighbor != 0 && (neighbor & DT_EXT_LINK) == 0 && !sharesEdge(tile.polygons[neighbor - 1]))) {
            return false;
        }
    }
    return true;
}

bool isSoundDetail(const dtPolyDetail& detail, const dtPoly& polygon, const TileArrays& tile) {
    if (std::size_t{detail.vertBase} + detail.vertCount > tile.detailPoints.size() ||
        std::size_t{detail.triBase} + detail.triCount > tile.triangles.size()) {
        return false;
    }
    constexpr unsigned kOutlineBits = 0b010101; // Detour's search for a nearest point needs an edge with one.
    bool hasOutline = false;
    for (const DetailTriangle& triangle : tile.triangles.subspan(detail.triBase, detail.triCount)) {
        if (std::max({triangle[0], triangle[1], triangle[2]}) >= polygon.vertCount + detail.vertCount) {
            return false;
        }
        hasOutline = hasOutline || (triangle[3] & kOutlineBits) != 0;
    }
    return hasOutline;
}

} // namespace

bool isSound(const TileData& data, const BakePlan& plan, std::size_t tile) {
    if (data.empty()) {
        return true;
    }
    const TileArrays arrays(data);
    if (!arrays.whole || arrays.polygons.empty() || arrays.links.empty() ||
        arrays.details.size() != arrays.polygons.size()) {
        return false;
    }
    for (std::size_t index = 0; index < arrays.polygons.size(); ++index) {
        const dtPoly& polygon = arrays.polygons[index];
        if (!isSoundPolygon(polygon, arrays) || !isSoundDetail(arrays.details[index], polygon, arrays)) {
            return false;
        }
    }
    if (!std::ranges::all_of(arrays.polygons, [&](const dtPoly& polygon) { return liesFlat(polygon, arrays); })) {
        return false;
    }
    // A leaf names a polygon, and any other node how many to skip.
    for (std::ptrdiff_t index = 0; index < std::ssize(arrays.tree); ++index) {
        const std::ptrdiff_t code = arrays.tree[index].i;
        if (code >= std::ssize(arrays.polygons) || index - code > std::ssize(arrays.tree)) {
            return false;
        }
    }

    const Vec2 cell(tile % plan.columns, tile / plan.columns);
    const Vec3 middle =
        plan.bounds.center() * kUp + atHeight(onGround(plan.bounds.min) + (cell + 0.5f) * plan.tileSize());
    const Vec3 reach = atHeight(Vec2(plan.tileSize()), plan.bounds.size().y + plan.tileSize());
    const auto isNear = [&](Vec3 point) { return glm::all(glm::lessThanEqual(glm::abs(point - middle), reach)); };
    const auto& header = *reinterpret_cast<const dtMeshHeader*>(data.data());
    return std::ranges::all_of(arrays.corners, isNear) && std::ranges::all_of(arrays.detailPoints, isNear) &&
           isNear({header.bmin[0], header.bmin[1], header.bmin[2]}) &&
           isNear({header.bmax[0], header.bmax[1], header.bmax[2]}) &&
           header.bvQuantFactor == 1 / plan.settings.cellSize;
}

} // namespace kke::nav
