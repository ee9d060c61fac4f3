#pragma once

#include "nav/Funnel.h"

#include <kke/nav/NavQuery.h>

#include <DetourNavMesh.h>
#include <DetourNode.h>

#include <span>
#include <vector>

namespace kke::nav {

/// A* over polygons, which weighs each way by its taut length. Detour's own search measures between the middles of
/// edges, and among the large polygons of open ground that picks ways a quarter longer than the best.
/// A polygon keeps up to four ways into it, because which is the shorter can depend on where the path leaves it.
class CorridorSearch {
public:
    /// `mesh` must outlive it. A search looks at `maxWork` polygons at most.
    CorridorSearch(const dtNavMesh& mesh, int maxWork);

    /// The polygons from `from` to `to`, or else to the one that came nearest. They last until the next search.
    [[nodiscard]] std::span<const dtPolyRef> find(NavPoint from, NavPoint to);

    /// The polygons that the last search looked at.
    [[nodiscard]] int work() const { return m_work; }

private:
    void expand(dtNode& node, Vec3 goal);

    /// A new node to keep a new way into `polygon` in; null when it is not worth keeping, or there is no room.
    [[nodiscard]] dtNode* nodeFor(dtPolyRef polygon, const Funnel& way);

    [[nodiscard]] const Funnel& funnelOf(const dtNode& node) const { return m_funnels[m_nodes.getNodeIdx(&node) - 1]; }

    const dtNavMesh& m_mesh;
    int m_maxWork;
    int m_work = 0;
    dtNodePool m_nodes; ///< A node's `total` is its estimate, and its `cost` how far its portal is from the goal.
    dtNodeQueue m_open;
    std::vector<Funnel> m_funnels; ///< One for each node.
    std::vector<dtPolyRef> m_corridor;
};

} // namespace kke::nav
