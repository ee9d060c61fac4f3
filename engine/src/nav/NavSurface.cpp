#include "nav/NavSurface.h"

#include "nav/MeshState.h"

#include <kke/core/Geometry.h>

#include <bit>
#include <cmath>
#include <cstring>

namespace kke {
namespace {

constexpr int kReferenceBits = 22; // What Detour leaves for a tile's number and a polygon's together.

// A reference's salt, of at least 10 bits, tells sizes apart and this many bakes of a tile.
constexpr std::uint32_t kBakesInASalt = 255;

std::size_t countSlots(const nav::BakePlan& plan) {
    return std::ranges::count_if(plan.tiles, [](const nav::BakePlan::Tile& tile) { return !tile.triangles.empty(); });
}

/// Gives each polygon of one tile its part, and returns how many parts there are.
std::uint32_t findParts(std::span<NavSurface::Polygon> polygons) {
    std::vector<bool> reached(polygons.size());
    std::vector<std::size_t> open;
    std::uint32_t count = 0;
    const auto reach = [&](std::size_t index) {
        if (!reached[index]) {
            reached[index] = true;
            polygons[index].part = static_cast<std::uint16_t>(count);
            open.push_back(index);
        }
    };
    for (std::size_t seed = 0; seed < polygons.size(); ++seed) {
        if (reached[seed]) {
            continue;
        }
        for (reach(seed); !open.empty();) {
            const dtPoly& shape = *polygons[open.back()].shape;
            open.pop_back();
            for (const unsigned neighbor : std::span(shape.neis, shape.vertCount)) {
                if (neighbor != 0 && (neighbor & DT_EXT_LINK) == 0) {
                    reach(neighbor - 1);
                }
            }
        }
        ++count;
    }
    return count;
}

} // namespace

NavSurface::NavSurface(const nav::BakePlan& plan, std::size_t size)
    : m_plan(plan), m_size(size), m_slots(countSlots(plan)), m_areaUpTo(m_slots.size()), m_regions(m_slots.size()) {
    std::uint32_t next = 0;
    for (const nav::BakePlan::Tile& tile : plan.tiles) {
        m_slotOf.push_back(tile.triangles.empty() ? kNoSlot : next++);
    }
    dtNavMeshParams layout{};
    std::memcpy(layout.orig, &plan.bounds.min, sizeof layout.orig);
    layout.tileWidth = layout.tileHeight = plan.tileSize();
    layout.maxTiles = std::max(static_cast<int>(next), 2); // With one, Detour's salt could fill a whole word.
    layout.maxPolys = 1 << std::min(16, kReferenceBits - std::bit_width(static_cast<unsigned>(layout.maxTiles - 1)));
    KKE_ASSERT(dtStatusSucceed(m_detour.init(&layout)));
}

const NavSurface& NavSurface::of(const NavMesh& mesh) {
    return mesh.m_state->surface(0);
}

std::unique_ptr<NavSurface> NavSurface::copy() const {
    auto twin = std::make_unique<NavSurface>(m_plan, m_size);
    for (std::size_t tile = 0; tile < m_slotOf.size(); ++tile) {
        if (m_slotOf[tile] != kNoSlot) {
            twin->put(tile, dataOf(tile), bakesOf(tile));
        }
    }
    twin->finish();
    return twin;
}

Result<> NavSurface::check(std::size_t tile, const nav::TileData& data) const {
    if (data.empty()) {
        return {};
    }
    dtMeshHeader header{};
    if (data.size() < sizeof header) {
        return fail("a tile is cut short");
    }
    std::memcpy(&header, data.data(), sizeof header);
    if (header.magic != DT_NAVMESH_MAGIC || header.version != DT_NAVMESH_VERSION) {
        return fail("its tiles are for another version of Detour; bake it again");
    }
    if (std::cmp_not_equal(header.x, tile % m_plan.columns) || std::cmp_not_equal(header.y, tile / m_plan.columns)) {
        return fail("a tile is out of place");
    }
    if (header.polyCount > m_detour.getParams()->maxPolys) {
        return fail("{} tiles of up to {} polygons are too many; raise cellSize", m_slots.size(), header.polyCount);
    }
    return {};
}

void NavSurface::put(std::size_t tile, nav::TileData data, std::uint32_t bakes) {
    const std::uint32_t index = m_slotOf[tile];
    Slot& slot = m_slots[index];
    if (!slot.data.empty()) {
        m_detour.removeTile(m_detour.getTileRef(detour().getTile(static_cast<int>(index))), nullptr, nullptr);
    }
    m_polygonCount -= slot.polygons.size();
    slot = {.data = std::move(data), .bakes = bakes};
    if (!slot.data.empty()) {
        const auto salt = static_cast<unsigned>(1 + bakes % kBakesInASalt * nav::kMaxSizes + m_size);
        KKE_ASSERT(dtStatusSucceed(m_detour.addTile(slot.data.data(), static_cast<int>(slot.data.size()), 0,
                                                    m_detour.encodePolyId(salt, index, 0), nullptr)));
        indexPolygons(slot, *detour().getTile(static_cast<int>(index)));
    }
    m_polygonCount += slot.polygons.size();

    const Vec2 cell(tile % m_plan.columns, tile / m_plan.columns);
    const Vec3 middle = m_plan.bounds.min + atHeight((cell + 0.5f) * m_plan.tileSize());
    m_plan.forEachTile({middle, middle}, m_plan.tileSize(), [&](std::size_t neighbor) {
        if (m_slotOf[neighbor] != kNoSlot) {
            m_slots[m_slotOf[neighbor]].relinked = true;
        }
    });
}

void NavSurface::indexPolygons(Slot& slot, const dtMeshTile& tile) const {
    constexpr float kLevelWithin = 0.002f; // m
    float area = 0;
    TriangleMesh triangles;
    slot.polygons.reserve(tile.header->polyCount);
    for (int i = 0; i < tile.header->polyCount; ++i) {
        Polygon polygon{.tile = &tile,
                        .shape = &tile.polys[i],
                        .reference = m_detour.getPolyRefBase(&tile) + i,
                        .recycled = slot.bakes > kBakesInASalt};
        triangles.positions.clear();
        triangles.indices.clear();
        appendTriangles(polygon, triangles);
        polygon.level = triangles.bounds().size().y < kLevelWithin;
        polygon.height = polygon.corner(0).y;
        for (int corner = 2; corner < polygon.shape->vertCount; ++corner) {
            area += std::abs(cross(onGround(polygon.corner(corner - 1) - polygon.corner(0)),
                                   onGround(polygon.corner(corner) - polygon.corner(0))));
        }
        slot.polygons.push_back(polygon);
        slot.areaUpTo.push_back(area);
    }
    slot.partCount = findParts(slot.polygons);
}

std::vector<nav::Regions::Crossing> NavSurface::crossingsOf(const Slot& slot) const {
    std::vector<nav::Regions::Crossing> crossings;
    for (const Polygon& polygon : slot.polygons) {
        forEachEdge(polygon, [&](Vec3, Vec3, dtPolyRef reference) {
            if (const Polygon* neighbor = find(reference); neighbor != nullptr && neighbor->tile != polygon.tile) {
                crossings.push_back({polygon.part, m_detour.decodePolyIdTile(reference), neighbor->part});
            }
        });
    }
    return crossings;
}

void NavSurface::finish() {
    double area = 0;
    for (std::size_t index = 0; index < m_slots.size(); ++index) {
        Slot& slot = m_slots[index];
        if (std::exchange(slot.relinked, false)) {
            m_regions.describe(index, slot.partCount, crossingsOf(slot));
        }
        area += slot.areaUpTo.empty() ? 0 : slot.areaUpTo.back();
        m_areaUpTo[index] = area;
    }
    m_regions.label();
}

bool NavSurface::plausible(dtPolyRef reference) const {
    const unsigned salt = m_detour.decodePolyIdSalt(reference);
    return salt > 0 && salt <= kBakesInASalt * nav::kMaxSizes && m_detour.decodePolyIdTile(reference) < m_slots.size();
}

const NavSurface::Polygon* NavSurface::atAreaFraction(float fraction) const {
    const double wanted = m_areaUpTo.back() * fraction;
    const auto found = std::ranges::upper_bound(m_areaUpTo, wanted);
    if (found == m_areaUpTo.end()) {
        return nullptr;
    }
    const Slot& slot = m_slots[found - m_areaUpTo.begin()];
    const auto within = static_cast<float>(wanted - *found) + slot.areaUpTo.back();
    return &slot.polygons[std::ranges::lower_bound(slot.areaUpTo, within) - slot.areaUpTo.begin()];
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
