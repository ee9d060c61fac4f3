#include "nav/CorridorSearch.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace kke::nav {
namespace {

Portal portalOf(const dtMeshTile& tile, const dtPoly& polygon, const dtLink& link) {
    const auto corner = [&](int index) {
        return glm::make_vec3(&tile.verts[std::size_t{3} * polygon.verts[index % polygon.vertCount]]);
    };
    const Portal edge{corner(link.edge), corner(link.edge + 1)};
    if (link.side == 0xff) {
        return edge;
    }
    // Across a tile's border, the neighbour may share only a part of the edge.
    return {glm::mix(edge.left, edge.right, static_cast<float>(link.bmin) / 255),
            glm::mix(edge.left, edge.right, static_cast<float>(link.bmax) / 255)};
}

/// Whether `way` gets to all of the other's portal about as soon. Both lead into one polygon.
bool supersedes(const Funnel& way, const Funnel& other) {
    constexpr float kSlack = 1.01f;
    const auto [left, right] = other.portal();
    return std::ranges::all_of(std::array{left, right, (left + right) / 2.0f},
                               [&](Vec3 point) { return way.lengthTo(point) <= other.lengthTo(point) * kSlack; });
}

int nodesFor(int maxWork) {
    return std::min(2 * maxWork, int{DT_NULL_IDX});
}

} // namespace

CorridorSearch::CorridorSearch(const dtNavMesh& mesh, int maxWork)
    : m_mesh(mesh),
      m_maxWork(maxWork),
      m_nodes(nodesFor(maxWork), static_cast<int>(std::bit_ceil(static_cast<unsigned>(maxWork) / 4))),
      m_open(nodesFor(maxWork)) {
    m_funnels.reserve(nodesFor(maxWork));
    m_corridor.reserve(nodesFor(maxWork));
}

std::span<const dtPolyRef> CorridorSearch::find(NavPoint from, NavPoint to) {
    m_nodes.clear();
    m_open.clear();
    m_work = 1;
    dtNode* nearest = m_nodes.getNode(from.polygon);
    nearest->cost = nearest->total = glm::distance(from.position, to.position);
    m_funnels.assign(1, Funnel(from.position));
    m_open.push(nearest);
    while (!m_open.empty()) {
        dtNode* node = m_open.pop();
        if (node->flags == DT_NODE_CLOSED) {
            continue;
        }
        node->flags = DT_NODE_CLOSED;
        if (node->id == to.polygon) {
            nearest = node;
            break;
        }
        nearest = node->cost < nearest->cost ? node : nearest;
        expand(*node, to.position);
    }

    m_corridor.clear();
    for (const dtNode* node = nearest; node != nullptr; node = m_nodes.getNodeAtIdx(node->pidx)) {
        m_corridor.push_back(node->id);
    }
    std::ranges::reverse(m_corridor);
    return m_corridor;
}

dtNode* CorridorSearch::nodeFor(dtPolyRef polygon, const Funnel& way) {
    std::array<dtNode*, DT_MAX_STATES_PER_NODE> found{};
    const std::span rivals(found.data(), m_nodes.findNodes(polygon, found.data(), DT_MAX_STATES_PER_NODE));
    if (rivals.empty()) {
        dtNode* first = m_work < m_maxWork ? m_nodes.getNode(polygon) : nullptr;
        m_work += first != nullptr ? 1 : 0;
        return first;
    }
    for (const dtNode* rival : rivals) {
        if (rival->pidx == 0 || supersedes(funnelOf(*rival), way)) { // No way leads back to the start.
            return nullptr;
        }
    }
    dtNode* another =
        rivals.size() < found.size() ? m_nodes.getNode(polygon, static_cast<unsigned char>(rivals.size())) : nullptr;
    for (dtNode* rival : rivals) {
        if (another != nullptr && rival->flags == DT_NODE_OPEN && supersedes(way, funnelOf(*rival))) {
            rival->flags = DT_NODE_CLOSED; // It stays in the queue, and is passed over.
        }
    }
    return another;
}

void CorridorSearch::expand(dtNode& node, Vec3 goal) {
    constexpr unsigned kIndexMask = (1U << DT_NODE_PARENT_BITS) - 1;
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    m_mesh.getTileAndPolyByRefUnsafe(node.id, &tile, &polygon);
    const dtNode* parent = m_nodes.getNodeAtIdx(node.pidx);
    const Funnel& before = funnelOf(node);
    for (unsigned index = polygon->firstLink; index != DT_NULL_LINK; index = tile->links[index].next) {
        const dtLink& link = tile->links[index];
        if (link.ref == 0 || (parent != nullptr && link.ref == parent->id)) {
            continue;
        }
        const Portal portal = portalOf(*tile, *polygon, link);
        const Funnel funnel = before.through(portal);
        if (dtNode* next = nodeFor(link.ref, funnel)) {
            m_funnels.push_back(funnel);
            next->pidx = m_nodes.getNodeIdx(&node) & kIndexMask;
            next->total = funnel.lengthTo(goal);
            next->cost = glm::distance(portal.bestCrossing(goal, goal), goal);
            next->flags = DT_NODE_OPEN;
            m_open.push(next);
        }
    }
}

} // namespace kke::nav
