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

    /// Each entry's number. A vector's worth may be read past the last.
    [[nodiscard]] std::span<const std::uint32_t> items() const { return {m_items.data(), m_count}; }

    /// Lists the numbers down one narrow strip of the map after another. Near ones then lie nearer in the list than
    /// they do in whole rows, however wide the map is.
    void listInStrips(std::vector<std::uint32_t>& items) const;

    /// The rows that a search has yet to visit. Each is one run of entries.
    struct Rows {
        const std::uint32_t* starts = nullptr;
        std::ptrdiff_t first = 0; ///< The next row's first cell.
        std::ptrdiff_t width = 0; ///< In cells, of the search
        std::ptrdiff_t pitch = 0; ///< and of the grid.
        int count = 0;

        [[nodiscard]] std::uint32_t begin() const { return starts[first]; }
        [[nodiscard]] std::uint32_t end() const { return starts[first + width]; }
        void advance() {
            first += pitch;
            --count;
        }
    };

    /// Between them they hold every point within `range`.
    [[nodiscard]] Rows rowsNear(Vec2 center, float range) const {
        const glm::ivec2 first = cellAt(center - range);
        const glm::ivec2 last = cellAt(center + range);
        return {m_starts.data(), std::ptrdiff_t{first.y} * m_cells.x + first.x, last.x - first.x + 1, m_cells.x,
                m_count > 0 ? last.y - first.y + 1 : 0};
    }

    /// Calls `visit(begin, end)` for runs of entries that between them hold every point within `range`.
    template <class Visit>
    void forEachRun(Vec2 center, float range, const Visit& visit) const {
        for (Rows rows = rowsNear(center, range); rows.count > 0; rows.advance()) {
            visit(rows.begin(), rows.end());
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
    std::size_t m_count = 0;
    Vec2 m_origin{0};
    Vec2 m_cellsPerMetre{1};
    glm::ivec2 m_cells{1};
};

} // namespace kke::ai
