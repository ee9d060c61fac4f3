#pragma once

#include <kke/core/RayCast.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace kke::solids {

/// Boxes in a balanced binary tree, so that a ray finds those that it passes without trying the rest.
/// Jolt's compound shape cannot stand in: its 32-bit part numbers run out with many instances of a large mesh.
class BoundsTree {
public:
    BoundsTree() = default;

    /// None may be empty.
    explicit BoundsTree(std::span<const Bounds> boxes);

    /// Calls `visit(index, length)` for each box within `length` along the ray, roughly from near to far. It returns
    /// the length to go on with: the same, or less after a hit.
    template <class Visit>
    void forEachAlong(const Ray& ray, const Visit& visit) const {
        const Vec3 sum = ray.origin + ray.direction;
        if (m_nodes.empty() || !std::isfinite(sum.x + sum.y + sum.z)) {
            return;
        }
        const Vec3 inverse = glm::clamp(1.0f / ray.direction, -1e20f, 1e20f); // Finite, so 0 times it is a number.
        const auto entry = [&](std::uint32_t node) {
            const Vec3 low = (m_nodes[node].box.min - ray.origin) * inverse;
            const Vec3 high = (m_nodes[node].box.max - ray.origin) * inverse;
            const Vec3 in = glm::min(low, high);
            const Vec3 out = glm::max(low, high);
            const float enters = std::max({in.x, in.y, in.z, 0.0f});
            return Pending{node, enters <= std::min({out.x, out.y, out.z}) ? enters : kInfinity};
        };
        float length = ray.length;
        std::array<Pending, 34> stack; // One for each level. Left unset: this runs for every look of every animal.
        std::size_t count = 0;
        stack[count++] = entry(0);
        while (count > 0) {
            const Pending next = stack[--count];
            if (!(next.distance < length)) {
                continue;
            }
            const Node& node = m_nodes[next.node];
            if (node.isLeaf) {
                length = visit(node.index, length);
                continue;
            }
            const Pending first = entry(node.index);
            const Pending second = entry(node.index + 1);
            stack[count++] = first.distance < second.distance ? second : first;
            stack[count++] = first.distance < second.distance ? first : second;
        }
    }

private:
    struct Node {
        Bounds box;
        std::uint32_t index = 0; ///< Of a leaf's box, or of the first of two children.
        bool isLeaf = true;
    };

    struct Pending {
        std::uint32_t node;
        float distance; ///< At which the ray enters it.
    };

    void fill(std::size_t node, std::span<Node> leaves);

    std::vector<Node> m_nodes;
};

} // namespace kke::solids
