#pragma once

#include "ai/crowd/Body.h"

#include <kke/nav/NavMesh.h>

#include <optional>
#include <vector>

namespace kke::ai {

/// One thread's way of asking about the ground. With no navmesh, the ground is open and level.
class Footing {
public:
    static constexpr float kLongestLeash = 5; ///< m

    /// It stands on the mesh's narrowest surface.
    explicit Footing(const NavMesh* mesh);

    /// The one for the surface that suits a body of `radius`.
    [[nodiscard]] Footing& fitting(float radius) {
        Footing* widest = this;
        for (Footing& wider : m_wider) {
            widest = wider.m_meshRadius <= radius ? &wider : widest;
        }
        return *widest;
    }

    /// Null with no navmesh.
    [[nodiscard]] NavQuery* query() { return m_query ? &*m_query : nullptr; }

    /// How near the mesh's edge the middle of a body may come before its head pokes into a wall.
    [[nodiscard]] float marginFor(float radius) const { return std::max(0.15f, 1.4f * radius - m_meshRadius); }

    [[nodiscard]] NavPoint nearest(Vec3 position, float reach) const;
    [[nodiscard]] bool connected(NavPoint a, NavPoint b) const { return !m_query || m_query->connected(a, b); }
    [[nodiscard]] NavWalk walkStraight(NavPoint from, Vec2 target) const;

    /// Where a straight walk ends, or `margin` short of the wall that stops it.
    [[nodiscard]] Vec3 stopShort(NavPoint from, Vec2 target, float margin) const;

    /// Puts a body on a point.
    void place(Body body, NavPoint point);

    /// Forgets the room that a body had, and moves it out of whatever now stands there. There must be a navmesh.
    void reseat(Body body);

    /// Where a body stands on the mesh.
    [[nodiscard]] NavPoint locate(Body body);

    /// The nearest edge, if one is within `range`; otherwise some distance that is at least `range`.
    [[nodiscard]] NavClearance wallNear(Body body, float range);

    /// Brings a body that has gone beyond its leash back onto the mesh, and gives it a new one.
    void rein(Body body);

private:
    Footing(const NavMesh& mesh, std::size_t size);

    void anchor(Body body, NavPoint point);

    std::optional<NavQuery> m_query;
    float m_meshRadius = 0;
    std::vector<Footing> m_wider;
};

} // namespace kke::ai
