#pragma once

#include <kke/core/Math.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace kke::ai {

/// Sorts points by the square cell that they lie in, row by row, so that each row of a search is one run of entries.
class CellGrid {
public:
    void reserve(std::size_t count);

    /// Adds a point to the next sort(), and a number to know it by. It allocates nothing within the reserved count.
    void add(Vec2 point, std::uint32_t item) { m_added.push_back({point, item, 0}); }

    /// Replaces the entries with the points added since the last sort. Ties keep their order.
    void sort();

    /// Each entry's number. The caller may renumber them.
    [[nodiscard]] std::span<std::uint32_t> items() { return m_items; }
    [[nodiscard]] std::span<const std::uint32_t> items() const { return m_items; }

    /// Calls `visit(begin, end)` for runs of entries that between them hold every point within `range`.
    template <class Visit>
    void forEachRun(Vec2 center, float range, const Visit& visit) const {
        if (m_items.empty()) {
            return;
        }
        const glm::ivec2 first = cellAt(center - range);
        const glm::ivec2 last = cellAt(center + range);
        for (int row = first.y; row <= last.y; ++row) {
            const std::uint32_t* starts = m_starts.data() + static_cast<std::ptrdiff_t>(row) * m_cells.x;
            visit(starts[first.x], starts[last.x + 1]);
        }
    }

    /// Calls `visit(item)` for every point within `range`, and for some beyond it.
    template <class Visit>
    void forEachNear(Vec2 center, float range, const Visit& visit) const {
        forEachRun(center, range, [&](std::uint32_t begin, std::uint32_t end) {
            for (std::uint32_t entry = begin; entry < end; ++entry) {
                visit(m_items[entry]);
            }
        });
    }

private:
    struct Added {
        Vec2 point;
        std::uint32_t item;
        std::uint32_t cell;
    };

    [[nodiscard]] glm::ivec2 cellAt(Vec2 point) const {
        return glm::clamp((point - m_origin) * m_cellsPerMetre, Vec2(0), Vec2(m_cells - 1));
    }

    std::vector<Added> m_added;
    std::vector<std::uint32_t> m_items;
    std::vector<std::uint32_t> m_starts; ///< Each cell's first entry, and then the end.
    Vec2 m_origin{0};
    Vec2 m_cellsPerMetre{1};
    glm::ivec2 m_cells{1};
};

} // namespace kke::ai
