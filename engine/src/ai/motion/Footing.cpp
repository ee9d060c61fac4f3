#include "ai/motion/Footing.h"

namespace kke::ai {
namespace {

constexpr int kLongestSearch = 2048;     // polygons
constexpr std::uint32_t kOpenGround = 1; // Stands for a polygon when there is no navmesh.

} // namespace

Footing::Footing(const NavMesh* mesh) {
    if (mesh != nullptr) {
        m_query.emplace(*mesh, kLongestSearch);
        m_meshRadius = mesh->settings().agentRadius;
        for (std::size_t size = 1; size < mesh->sizeCount(); ++size) {
            m_wider.push_back(Footing(*mesh, size));
        }
    }
}

Footing::Footing(const NavMesh& mesh, std::size_t size)
    : m_query(std::in_place, mesh, kLongestSearch, size), m_meshRadius(mesh.radiusOf(size)) {}

NavPoint Footing::nearest(Vec3 position, float reach) const {
    return m_query ? m_query->nearestPoint(position, Vec3(reach)) : NavPoint{position, kOpenGround};
}

NavWalk Footing::walkStraight(NavPoint from, Vec2 target) const {
    const Vec3 level = atHeight(target, from.position.y);
    return m_query ? m_query->walkStraight(from, level) : NavWalk{{level, kOpenGround}, false};
}

Vec3 Footing::stopShort(NavPoint from, Vec2 target, float margin) const {
    const Vec2 start = onGround(from.position);
    const Vec2 direction = unitOr(target - start, Vec2(0));
    const NavWalk walk = walkStraight(from, target + direction * margin);
    const float length = glm::distance(start, onGround(walk.end.position));
    return length > margin ? glm::mix(from.position, walk.end.position, 1 - margin / length) : from.position;
}

void Footing::place(Body body, NavPoint point) {
    body.setPair(Field::X, onGround(point.position));
    body[Field::Y] = point.position.y;
    anchor(body, point);
}

void Footing::reseat(Body body) {
    // From where it stands, not from its anchor: a gate may have shut between the two.
    const NavPoint kept{body.position3(), body[Tag::Polygon]};
    const NavPoint seat = m_query->reseat(kept);
    if (body[Field::SpeedStep] > 0) {
        place(body, seat ? seat : kept);
    } else { // The game moves it.
        anchor(body, seat ? seat : kept);
    }
}

NavPoint Footing::locate(Body body) {
    const NavPoint anchored{atHeight(body.pair(Field::AnchorX), body[Field::Y]), body[Tag::Polygon]};
    if (!m_query || body.position() == body.pair(Field::AnchorX)) {
        return {body.position3(), anchored.polygon};
    }
    return m_query->moveAlongSurface(anchored, body.position3());
}

NavClearance Footing::wallNear(Body body, float range) {
    const float strayed = glm::distance(body.position(), body.pair(Field::AnchorX));
    if (strayed > 0 && body[Field::WallDistance] - strayed < range) {
        anchor(body, locate(body));
        return {body[Field::WallDistance], body.pair(Field::WallAwayX)};
    }
    return {body[Field::WallDistance] - strayed, body.pair(Field::WallAwayX)};
}

void Footing::rein(Body body) {
    const Vec2 wanted = body.position();
    place(body, locate(body));
    if (body.position() != wanted) {
        // A wall took away part of the step. It keeps only the speed that went the way it faces.
        const Vec2 velocity = (body.position() - body.pair(Field::PreviousX)) * float{kTicksPerSecond};
        body.setPair(Field::VelocityX, velocity);
        body[Field::Speed] = std::clamp(glm::dot(velocity, body.heading()), 0.0f, body.speed());
    }
}

void Footing::anchor(Body body, NavPoint point) {
    const NavClearance room =
        m_query ? m_query->clearance(point, kLongestLeash) : NavClearance{.distance = kInfinity, .level = kInfinity};
    body.setPair(Field::AnchorX, onGround(point.position));
    body[Tag::Polygon] = point.polygon;
    body[Field::Leash] = room.level;
    body[Field::WallDistance] = room.distance;
    body.setPair(Field::WallAwayX, room.away);
}

} // namespace kke::ai
