#include "ai/crowd/CellGrid.h"

#include "ai/Lanes.h"

#include <numeric>

namespace kke::ai {
namespace {

// Each row costs a search a part-filled vector, and columns cost nothing: so cells are deep and narrow.
constexpr Vec2 kSmallestCell{4, 12};

std::size_t mostCellsFor(std::size_t count) {
    return count + 1024;
}

} // namespace

void CellGrid::reserve(std::size_t count) {
    m_added.reserve(count);
    m_items.reserve(count + kLanes);
    m_starts.reserve(mostCellsFor(count) + 1);
}

void CellGrid::sort() {
    m_count = m_added.size();
    if (m_added.empty()) {
        return;
    }
    m_items.resize(m_count + kLanes);
    m_origin = m_added.front().point;
    Vec2 far = m_origin;
    for (const Added& added : m_added) {
        m_origin = glm::min(m_origin, added.point);
        far = glm::max(far, added.point);
    }
    const auto cellCount = [&] { return static_cast<std::size_t>(m_cells.x) * static_cast<std::size_t>(m_cells.y); };
    m_cellsPerMetre = 1.0f / kSmallestCell;
    m_cells = glm::ivec2((far - m_origin) * m_cellsPerMetre) + 1;
    while (cellCount() > mostCellsFor(m_added.size())) {
        m_cellsPerMetre *= 0.75f;
        m_cells = glm::ivec2((far - m_origin) * m_cellsPerMetre) + 1;
    }

    m_starts.assign(cellCount() + 1, 0);
    for (Added& added : m_added) {
        const glm::ivec2 cell = cellAt(added.point);
        added.cell = static_cast<std::uint32_t>(cell.y * m_cells.x + cell.x);
        ++m_starts[added.cell];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (; !m_added.empty(); m_added.pop_back()) {
        m_items[--m_starts[m_added.back().cell]] = m_added.back().item;
    }
}

void CellGrid::listInStrips(std::vector<std::uint32_t>& items) const {
    constexpr int kStripCells = 48;
    items.clear();
    for (int column = 0; column < m_cells.x && m_count > 0; column += kStripCells) {
        const int width = std::min(kStripCells, m_cells.x - column);
        for (Rows rows{m_starts.data(), column, width, m_cells.x, m_cells.y}; rows.count > 0; rows.advance()) {
            items.insert(items.end(), m_items.begin() + rows.begin(), m_items.begin() + rows.end());
        }
    }
}

} // namespace kke::ai
