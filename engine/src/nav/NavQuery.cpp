#include "nav/Clearance.h"
#include "nav/CorridorSearch.h"
#include "nav/Reseat.h"

#include <kke/core/Geometry.h>
#include <kke/nav/NavQuery.h>

#include <DetourNavMeshQuery.h>

#include <cmath>
#include <optional>

namespace kke {
namespace {

bool usable(Vec3 point) {
    return glm::all(glm::lessThan(glm::abs(point), Vec3(1e6f)));
}

Vec2 directionOf(Vec2 vector) {
    const float length = glm::length(vector);
    return length > 1e-5f ? vector / length : Vec2(0);
}

/// Whether `point` lies inside the polygon on the map, and not on its outline.
bool surrounds(const NavSurface::Polygon& polygon, Vec2 point) {
    float least = kInfinity;
    float most = -kInfinity;
    Vec2 previous = onGround(polygon.corner(polygon.shape->vertCount - 1)) - point;
    for (int index = 0; index < polygon.shape->vertCount; ++index) {
        const Vec2 corner = onGround(polygon.corner(index)) - point;
        const float side = cross(std::exchange(previous, corner), corner);
        least = std::min(least, side);
        most = std::max(most, side);
    }
    return least > 0 || most < 0;
}

/// Detour's own search takes any polygon whose box is in reach, so a point that is out of reach can beat one within it.
class NearestInReach final : public dtPolyQuery {
public:
    NearestInReach(const dtNavMeshQuery& detour, Vec3 position, Vec3 reach)
        : m_detour(detour), m_position(position), m_reach(reach + 1e-3f), m_found{position} {}

    void process(const dtMeshTile* tile, dtPoly** /*shapes*/, dtPolyRef* references, int count) override {
        for (const dtPolyRef reference : std::span(references, count)) {
            Vec3 point(0);
            bool over = false;
            m_detour.closestPointOnPoly(reference, &m_position.x, &point.x, &over);
            const Vec3 offset = glm::abs(point - m_position);
            // Ground underfoot, within a step, beats a nearer edge of another polygon.
            const float distance = over ? std::max(offset.y - tile->header->walkableClimb, 0.0f) : glm::length(offset);
            if (distance < m_distance && glm::all(glm::lessThanEqual(offset, m_reach))) {
                m_distance = distance;
                m_found = {point, reference};
            }
        }
    }

    [[nodiscard]] NavPoint found() const { return m_found; }

private:
    const dtNavMeshQuery& m_detour;
    Vec3 m_position;
    Vec3 m_reach;
    NavPoint m_found;
    float m_distance = kInfinity;
};

/// A path's corner moved out from the inside of its turn, by `margin` or to the middle of a narrower passage.
NavPoint swingWide(NavQuery& query, NavPoint previous, NavPoint corner, Vec3 next, float margin) {
    const Vec2 outward = directionOf(directionOf(onGround(corner.position - previous.position)) +
                                     directionOf(onGround(corner.position - next)));
    const NavPoint far = query.moveAlongSurface(corner, corner.position + atHeight(outward * 2.0f * margin));
    const NavPoint wide = query.moveAlongSurface(corner, glm::mix(corner.position, far.position, 0.5f));

    // A straight walk that ends just on a corner may count as blocked, hence the tolerance.
    const auto open = [&](Vec3 to) {
        return glm::distance(onGround(query.walkStraight(wide, to).end.position), onGround(to)) < 0.01f;
    };
    return open(previous.position) && open(next) ? wide : corner;
}

} // namespace

struct NavQuery::State {
    const nav::MeshState* mesh = nullptr;
    const NavSurface* surface = nullptr;
    dtNavMeshQuery detour;
    dtQueryFilter filter;
    std::optional<nav::CorridorSearch> search;
    std::vector<Vec3> corners;
    std::vector<dtPolyRef> cornerPolygons;

    [[nodiscard]] NavPoint reseat(NavPoint point) const {
        if (!surface->plausible(point.polygon) || !usable(point.position)) {
            return {point.position};
        }
        if (surface->find(point.polygon) != nullptr) {
            const Vec3 offset = settle(point.polygon, point.position).position - point.position;
            if (glm::length(onGround(offset)) < 1e-3f && std::abs(offset.y) < mesh->plan->settings.agentHeight / 2) {
                return point;
            }
        }
        return nav::findSeat(*mesh, *surface, detour, point.position);
    }

    /// Reseats a point if the mesh has changed under it. False, and the point is left alone, when it has no place.
    [[nodiscard]] bool seat(NavPoint& point) const {
        const NavSurface::Polygon* polygon = surface->find(point.polygon);
        if (polygon != nullptr && !polygon->recycled) [[likely]] {
            return usable(point.position);
        }
        const NavPoint seated = reseat(point);
        point = seated ? seated : point;
        return static_cast<bool>(seated);
    }

    /// The point of the polygon that is nearest to `position` on the map, at the ground's height.
    [[nodiscard]] NavPoint settle(dtPolyRef polygon, Vec3 position) const {
        NavPoint point{position, polygon};
        detour.closestPointOnPoly(polygon, &position.x, &point.position.x, nullptr);
        return point;
    }

    /// Quicker, for a position that is known to lie over the polygon.
    [[nodiscard]] NavPoint settleInside(dtPolyRef polygon, Vec3 position) const {
        const NavSurface::Polygon& facts = *surface->find(polygon);
        return facts.level ? NavPoint{{position.x, facts.height, position.z}, polygon} : settle(polygon, position);
    }
};

NavQuery::NavQuery(const NavMesh& mesh, int maxWork, std::size_t size) : m_state(std::make_unique<State>()) {
    const int nodes = std::clamp(maxWork, 64, 65535);
    m_state->mesh = mesh.m_state.get();
    m_state->surface = &mesh.m_state->surface(size);
    KKE_ASSERT(dtStatusSucceed(m_state->detour.init(&m_state->surface->detour(), nodes)));
    m_state->search.emplace(m_state->surface->detour(), nodes);
    m_state->corners.resize(nodes + 2);
    m_state->cornerPolygons.resize(nodes + 2);
}

NavQuery::NavQuery(NavQuery&& other) noexcept = default;
NavQuery& NavQuery::operator=(NavQuery&& other) noexcept = default;
NavQuery::~NavQuery() = default;

NavPoint NavQuery::nearestPoint(Vec3 position, Vec3 reach) const {
    NearestInReach search(m_state->detour, position, reach);
    if (usable(position) && usable(reach)) {
        // Detour tries every tile in the box, whether the mesh has one there or not.
        const Vec3 limited = glm::clamp(reach, 0.0f, 256 * m_state->surface->detour().getParams()->tileWidth);
        m_state->detour.queryPolygons(&position.x, &limited.x, &m_state->filter, &search);
    }
    return search.found();
}

NavPoint NavQuery::reseat(NavPoint point) const {
    return m_state->reseat(point);
}

std::uint32_t NavQuery::meshVersion() const {
    return m_state->mesh->version;
}

bool NavQuery::changedSince(std::uint32_t version, const Bounds& area) const {
    const nav::MeshState& mesh = *m_state->mesh;
    bool changed = false;
    mesh.plan->forEachTile(area, 0,
                           [&](std::size_t tile) { changed = changed || mesh.tiles[tile].changedAt > version; });
    return changed;
}

NavPoint NavQuery::randomPoint(Random& random) const {
    const NavSurface::Polygon* found = m_state->surface->atAreaFraction(random.unit());
    if (found == nullptr) {
        return {};
    }
    const NavSurface::Polygon& polygon = *found;
    const Vec3 first = polygon.corner(0);
    float total = 0;
    int chosen = 2;
    for (int corner = 2; corner < polygon.shape->vertCount; ++corner) {
        const float area =
            std::abs(cross(onGround(polygon.corner(corner - 1) - first), onGround(polygon.corner(corner) - first)));
        total += area;
        chosen = random.unit() * total < area ? corner : chosen;
    }
    const float outward = std::sqrt(random.unit());
    const Vec3 onFarSide = glm::mix(polygon.corner(chosen - 1), polygon.corner(chosen), random.unit());
    return m_state->settle(polygon.reference, glm::mix(first, onFarSide, outward));
}

NavPoint NavQuery::randomPointNear(NavPoint center, float radius, Random& random) const {
    constexpr int kTries = 24;
    const bool seated = m_state->seat(center);
    for (int attempt = 0; attempt < kTries && seated; ++attempt) {
        const float distance = radius * std::sqrt(random.unit());
        const Vec3 position = center.position + directionFromYaw(random.range(0, 360)) * distance;
        const NavPoint point = nearestPoint(position, {0.01f, std::max(radius, 1.0f), 0.01f});
        if (connected(center, point) && glm::distance(onGround(point.position), onGround(center.position)) <= radius) {
            return point;
        }
    }
    return center;
}

std::uint32_t NavQuery::region(NavPoint point) const {
    const NavSurface& surface = *m_state->surface;
    return m_state->seat(point) ? surface.regionOf(*surface.find(point.polygon)) : 0;
}

bool NavQuery::connected(NavPoint a, NavPoint b) const {
    const std::uint32_t label = region(a);
    return label != 0 && label == region(b);
}

NavPoint NavQuery::moveAlongSurface(NavPoint from, Vec3 target) {
    if (!usable(target) || !m_state->seat(from)) {
        return from;
    }
    if (surrounds(*m_state->surface->find(from.polygon), onGround(target))) { // As most steps do.
        return m_state->settleInside(from.polygon, target);
    }
    std::array<dtPolyRef, 64> visited; // As many as Detour searches. Left unset: this runs for every walker.
    int count = 0;
    Vec3 end(0);
    m_state->detour.moveAlongSurface(from.polygon, &from.position.x, &target.x, &m_state->filter, &end.x,
                                     visited.data(), &count, static_cast<int>(visited.size()));
    return count > 0 ? m_state->settleInside(visited[count - 1], end) : from;
}

NavWalk NavQuery::walkStraight(NavPoint from, Vec3 target) const {
    if (!usable(target) || !m_state->seat(from)) {
        return {from, true};
    }
    std::array<dtPolyRef, 256> visited; // Left unset, as above.
    dtRaycastHit hit{};
    hit.path = visited.data();
    hit.maxPath = static_cast<int>(visited.size());
    const dtStatus status =
        m_state->detour.raycast(from.polygon, &from.position.x, &target.x, &m_state->filter, 0, &hit);
    if (hit.pathCount == 0) {
        return {from, true};
    }
    const bool blocked = hit.t < 1;
    const Vec3 end = blocked ? glm::mix(from.position, target, hit.t) : target;
    if (dtStatusDetail(status, DT_BUFFER_TOO_SMALL)) { // The last polygon did not fit: go half way, and on from there.
        return walkStraight(walkStraight(from, glm::mix(from.position, end, 0.5f)).end, target);
    }
    return {m_state->settleInside(visited[hit.pathCount - 1], end), blocked};
}

NavClearance NavQuery::clearance(NavPoint point, float limit) const {
    if (!m_state->seat(point) || !(limit > 0)) {
        return {};
    }
    const NavSurface& surface = *m_state->surface;
    return nav::measureClearance(surface, *surface.find(point.polygon), onGround(point.position), limit);
}

NavPath NavQuery::findPath(NavPoint from, NavPoint to, float margin) {
    std::vector<Vec3> corners(m_state->corners.size());
    const NavRoute route = findPath(from, to, corners, margin);
    NavPath path{.partial = route.partial};
    if (route.cornerCount > 0) {
        path.corners.push_back(reseat(from).position);
        corners.resize(route.cornerCount);
        path.corners.insert(path.corners.end(), corners.begin(), corners.end());
    }
    return path;
}

NavRoute NavQuery::findPath(NavPoint from, NavPoint to, std::span<Vec3> corners, float margin) {
    State& state = *m_state;
    if (!state.seat(from) || !state.seat(to)) {
        return {.partial = true};
    }
    const std::span<const dtPolyRef> corridor = state.search->find(from, to);
    NavRoute route{.partial = corridor.back() != to.polygon, .work = state.search->work()};
    const NavPoint end = route.partial ? state.settle(corridor.back(), to.position) : to;
    int count = 0;
    state.detour.findStraightPath(&from.position.x, &end.position.x, corridor.data(), static_cast<int>(corridor.size()),
                                  &state.corners[0].x, nullptr, state.cornerPolygons.data(), &count,
                                  static_cast<int>(state.corners.size()));

    NavPoint previous = from;
    const auto append = [&](NavPoint corner) {
        route.length += glm::distance(previous.position, corner.position);
        route.truncated = route.cornerCount == corners.size();
        if (!route.truncated) {
            corners[route.cornerCount++] = corner.position;
        }
        previous = corner;
    };
    for (int i = 1; i + 1 < count; ++i) {
        const NavPoint corner{state.corners[i], state.cornerPolygons[i]};
        const Vec3 next = state.corners[i + 1];
        if (route.cornerCount == corners.size() || !corner) {
            append(corner);
            continue;
        }
        // The search drops ways that are nearly as short as another, which can leave a needless bend in open ground.
        const NavWalk shortcut = walkStraight(previous, next);
        if (glm::distance(shortcut.end.position, next) > 0.01f) {
            append(margin > 0 ? swingWide(*this, previous, corner, next, margin) : corner);
        }
    }
    append(end);
    return route;
}

} // namespace kke
