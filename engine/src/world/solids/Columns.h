#pragma once

#include <kke/core/TriangleMesh.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace kke::solids {

/// The heights between which geometry is in a walker's way.
struct Band {
    float low = 0;
    float high = 0;
};

/// The part of one triangle that lies over one cell.
struct Span {
    float bottom = 0;
    float top = 0;
    std::uint32_t triangle = 0;
};

struct Column {
    std::vector<Span> spans;
    std::vector<Vec2> points; ///< The corners of what lies within the band, so that outlines are finer than cells.
    float top = 0;            ///< 0 for bare floor.
};

/// One object seen from above, on a floor at y = 0, cut into square cells with a border of empty ones.
class Columns {
public:
    Columns(const TriangleMesh& mesh, Band band);

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int count() const { return static_cast<int>(m_columns.size()); }
    [[nodiscard]] float cellSize() const { return m_cellSize; }
    [[nodiscard]] float area(std::size_t cells) const { return static_cast<float>(cells) * m_cellSize * m_cellSize; }

    [[nodiscard]] const Column& operator[](int cell) const { return m_columns[cell]; }
    [[nodiscard]] glm::ivec2 place(int cell) const { return {cell % m_width, cell / m_width}; }
    [[nodiscard]] Vec2 center(int cell) const { return m_origin + (Vec2(place(cell)) + 0.5f) * m_cellSize; }

    /// Calls `visit` with each cell that shares an edge with `cell`, or a corner too.
    template <class Visit>
    void forNeighbors(int cell, bool corners, const Visit& visit) const {
        const glm::ivec2 at = place(cell);
        for (int z = std::max(at.y - 1, 0); z <= std::min(at.y + 1, m_depth - 1); ++z) {
            for (int x = std::max(at.x - 1, 0); x <= std::min(at.x + 1, m_width - 1); ++x) {
                if (const int steps = std::abs(x - at.x) + std::abs(z - at.y); steps == 1 || (corners && steps == 2)) {
                    visit(z * m_width + x);
                }
            }
        }
    }

    /// The cells for which `mask` is true, in groups that touch.
    [[nodiscard]] std::vector<std::vector<int>> groups(std::vector<bool> mask, bool corners) const;

private:
    float m_cellSize = 0;
    Vec2 m_origin{0};
    int m_width = 0;
    int m_depth = 0;
    std::vector<Column> m_columns;
};

} // namespace kke::solids
