#include "world/solids/BoundsTree.h"

namespace kke::solids {

BoundsTree::BoundsTree(std::span<const Bounds> boxes) {
    std::vector<Node> leaves;
    leaves.reserve(boxes.size());
    for (const Bounds& box : boxes) {
        // A margin for rounding, which also gives a flat box an inside.
        const Vec3 margin = 1e-3f + 1e-6f * glm::max(glm::abs(box.min), glm::abs(box.max));
        leaves.push_back({{box.min - margin, box.max + margin}, static_cast<std::uint32_t>(leaves.size())});
    }
    if (!leaves.empty()) {
        m_nodes.reserve(2 * leaves.size());
        m_nodes.emplace_back();
        fill(0, leaves);
    }
}

void BoundsTree::fill(std::size_t node, std::span<Node> leaves) {
    if (leaves.size() == 1) {
        m_nodes[node] = leaves.front();
        return;
    }
    Bounds whole;
    Bounds centers;
    for (const Node& leaf : leaves) {
        whole.include(leaf.box);
        centers.include(leaf.box.center());
    }
    const Vec3 spread = centers.size();
    const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : spread.y >= spread.z ? 1 : 2;
    const std::size_t half = leaves.size() / 2;
    std::ranges::nth_element(leaves, leaves.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const Node& leaf) { return leaf.box.min[axis] + leaf.box.max[axis]; });

    const std::size_t children = m_nodes.size();
    m_nodes[node] = {whole, static_cast<std::uint32_t>(children), false};
    m_nodes.resize(children + 2);
    fill(children, leaves.first(half));
    fill(children + 1, leaves.subspan(half));
}

} // namespace kke::solids
