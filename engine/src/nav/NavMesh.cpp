#include "nav/MeshFile.h"

#include <kke/nav/NavMesh.h>

namespace kke {

NavMesh::NavMesh() : m_state(std::make_unique<nav::MeshState>()) {}
NavMesh::NavMesh(NavMesh&& other) noexcept = default;
NavMesh& NavMesh::operator=(NavMesh&& other) noexcept = default;
NavMesh::~NavMesh() = default;

Result<NavMesh> NavMesh::build(const NavGeometry& geometry, const NavMeshSettings& settings, Workers& workers) {
    NavMesh mesh;
    nav::MeshState& state = *mesh.m_state;
    KKE_TRY(state.start(geometry, settings));
    state.touch({.bounds = state.plan->bounds});
    KKE_TRY(state.bakeWaiting(workers));
    if (mesh.polygonCount() == 0) {
        return fail("navmesh: the level has no floor: no gentle, upward-facing triangles with room for a walker");
    }
    return mesh;
}

Result<NavMesh> NavMesh::load(const Path& path) {
    const auto bytes = readFile(path);
    KKE_TRY(bytes);
    NavMesh mesh;
    if (const auto decoded = nav::decode(*bytes, *mesh.m_state); !decoded) {
        return fail("{}: {}", path.string(), decoded.error().message);
    }
    return mesh;
}

Result<> NavMesh::save(const Path& path) const {
    if (!m_state->waiting.empty()) {
        return fail("{}: the navmesh has changes that wait for update()", path.string());
    }
    if (settings().area) {
        return fail("{}: the navmesh covers only an area of its level", path.string());
    }
    return writeFile(path, nav::encode(*m_state));
}

NavMesh NavMesh::copy() const {
    const nav::MeshState& from = *m_state;
    NavMesh mesh;
    *mesh.m_state = {.plan = from.plan,
                     .tiles = from.tiles,
                     .added = from.added,
                     .waiting = from.waiting,
                     .lastId = from.lastId,
                     .version = from.version};
    for (const auto& surface : from.surfaces) {
        mesh.m_state->surfaces.push_back(surface->copy());
    }
    return mesh;
}

Result<NavObstacleId> NavMesh::addObstacle(const NavObstacle& obstacle) {
    auto checked = nav::Obstacle::make(obstacle, "the new obstacle");
    KKE_TRY(checked);
    m_state->touch(*checked);
    m_state->added.emplace(++m_state->lastId, std::move(*checked));
    return NavObstacleId{m_state->lastId};
}

Result<> NavMesh::moveObstacle(NavObstacleId id, const NavObstacle& obstacle) {
    const auto found = m_state->added.find(id.value);
    if (found == m_state->added.end()) {
        return fail("navmesh: there is no obstacle {} to move", id.value);
    }
    auto checked = nav::Obstacle::make(obstacle, "the moved obstacle");
    KKE_TRY(checked);
    nav::Obstacle& standing = found->second;
    if (checked->hull != standing.hull || checked->bounds.min != standing.bounds.min ||
        checked->bounds.max != standing.bounds.max) {
        m_state->touch(standing);
        standing = std::move(*checked);
        m_state->touch(standing);
    }
    return {};
}

void NavMesh::removeObstacle(NavObstacleId id) {
    if (const auto removed = m_state->added.extract(id.value)) {
        m_state->touch(removed.mapped());
    }
}

Result<> NavMesh::update(Workers& workers) {
    nav::MeshState& state = *m_state;
    if (state.waiting.empty()) {
        return {};
    }
    const std::set<std::size_t> changed = state.waiting;
    KKE_TRY(state.bakeWaiting(workers));
    ++state.version;
    for (const std::size_t tile : changed) {
        state.tiles[tile].changedAt = state.version;
    }
    return {};
}

std::uint32_t NavMesh::version() const {
    return m_state->version;
}

std::size_t NavMesh::sizeCount() const {
    return m_state->surfaces.size();
}

float NavMesh::radiusOf(std::size_t size) const {
    return m_state->plan->radii[std::min(size, sizeCount() - 1)];
}

std::size_t NavMesh::sizeFor(float radius) const {
    return std::ranges::count_if(settings().widerRadii, [&](float wider) { return wider <= radius; });
}

const NavMeshSettings& NavMesh::settings() const {
    return m_state->plan->settings;
}

std::size_t NavMesh::polygonCount(std::size_t size) const {
    return m_state->surface(size).polygonCount();
}

std::size_t NavMesh::regionCount(std::size_t size) const {
    return m_state->surface(size).regionCount();
}

TriangleMesh NavMesh::triangles(std::size_t size) const {
    TriangleMesh mesh;
    for (std::size_t tile = 0; tile < m_state->tiles.size(); ++tile) {
        for (const NavSurface::Polygon& polygon : m_state->surface(size).polygonsOf(tile)) {
            NavSurface::appendTriangles(polygon, mesh);
        }
    }
    return mesh;
}

std::vector<Vec3> NavMesh::outline(std::size_t size) const {
    std::vector<Vec3> ends;
    for (std::size_t tile = 0; tile < m_state->tiles.size(); ++tile) {
        for (const NavSurface::Polygon& polygon : m_state->surface(size).polygonsOf(tile)) {
            NavSurface::forEachEdge(polygon, [&](Vec3 a, Vec3 b, dtPolyRef neighbor) {
                if (neighbor == 0) {
                    ends.insert(ends.end(), {a, b});
                }
            });
        }
    }
    return ends;
}

} // namespace kke
