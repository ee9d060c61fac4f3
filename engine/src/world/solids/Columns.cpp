#include "world/solids/Columns.h"

#include <array>
#include <span>

namespace kke::solids {
namespace {

/// A crack between planks is narrower than a cell, and no walker fits a gap of two.
constexpr float kFinestCell = 0.25f;
constexpr float kMaxCellsAcross = 512;

/// A triangle with up to six planes cut off it.
class Polygon {
public:
    void add(Vec3 corner) {
        if (m_count < m_corners.size()) {
            m_corners[m_count++] = corner;
        }
    }

    [[nodiscard]] std::span<const Vec3> corners() const { return {m_corners.data(), m_count}; }

    [[nodiscard]] Bounds bounds() const {
        Bounds box;
        for (const Vec3 corner : corners()) {
            box.include(corner);
        }
        return box;
    }

    [[nodiscard]] Polygon between(int axis, float low, float high) const {
        return cut(axis, low, 1).cut(axis, high, -1);
    }

private:
    [[nodiscard]] Polygon cut(int axis, float plane, float side) const {
        Polygon kept;
        for (std::size_t i = 0; i < m_count; ++i) {
            const Vec3 a = m_corners[i];
            const Vec3 b = m_corners[(i + 1) % m_count];
            const float depthA = (a[axis] - plane) * side;
            const float depthB = (b[axis] - plane) * side;
            if (depthA >= 0) {
                kept.add(a);
            }
            if (depthA * depthB < 0) {
                kept.add(glm::mix(a, b, depthA / (depthA - depthB)));
            }
        }
        return kept;
    }

    std::array<Vec3, 12> m_corners{};
    std::size_t m_count = 0;
};

void addPiece(Column& column, const Polygon& piece, std::uint32_t triangle, Band band) {
    const Bounds box = piece.bounds();
    if (box.empty() || box.max.y < 0) {
        return;
    }
    column.spans.push_back({box.min.y, box.max.y, triangle});
    column.top = std::max(column.top, box.max.y);
    if (box.max.y > band.low && box.min.y < band.high) {
        const Polygon inTheWay = piece.between(1, band.low, band.high);
        for (const Vec3 corner : inTheWay.corners()) {
            column.points.push_back(onGround(corner));
        }
    }
}

} // namespace

Columns::Columns(const TriangleMesh& mesh, Band band) {
    const Bounds bounds = mesh.bounds();
    const Vec2 size = onGround(bounds.size());
    m_cellSize = std::max(kFinestCell, std::max(size.x, size.y) / kMaxCellsAcross);
    // The odd fraction keeps walls at round numbers off the cells' borders.
    m_origin = onGround(bounds.center()) - size / 2.0f - 1.37f * m_cellSize;
    m_width = static_cast<int>(size.x / m_cellSize) + 4;
    m_depth = static_cast<int>(size.y / m_cellSize) + 4;
    m_columns.resize(static_cast<std::size_t>(m_width) * m_depth);

    const auto cellOf = [&](Vec3 point) {
        const Vec2 cell = glm::floor((onGround(point) - m_origin) / m_cellSize);
        return glm::ivec2(glm::clamp(cell, Vec2(1), Vec2(m_width - 2, m_depth - 2)));
    };
    for (std::uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        Polygon whole;
        for (const std::uint32_t index : std::span(mesh.indices).subspan(std::size_t{triangle} * 3, 3)) {
            whole.add(mesh.positions[index]);
        }
        const Bounds box = whole.bounds();
        for (int z = cellOf(box.min).y; z <= cellOf(box.max).y; ++z) {
            const float near = m_origin.y + static_cast<float>(z) * m_cellSize;
            const Polygon strip = whole.between(2, near, near + m_cellSize);
            const Bounds stripBox = strip.bounds();
            for (int x = cellOf(stripBox.min).x; !stripBox.empty() && x <= cellOf(stripBox.max).x; ++x) {
                const float left = m_origin.x + static_cast<float>(x) * m_cellSize;
                addPiece(m_columns[z * m_width + x], strip.between(0, left, left + m_cellSize), triangle, band);
            }
        }
    }
}

std::vector<std::vector<int>> Columns::groups(std::vector<bool> mask, bool corners) const {
    std::vector<std::vector<int>> found;
    for (int start = 0; start < count(); ++start) {
        if (!mask[start]) {
            continue;
        }
        mask[start] = false;
        std::vector<int>& group = found.emplace_back(1, start);
        for (std::size_t next = 0; next < group.size(); ++next) {
            forNeighbors(group[next], corners, [&](int neighbor) {
                if (mask[neighbor]) {
                    mask[neighbor] = false;
                    group.push_back(neighbor);
                }
            });
        }
    }
    return found;
}

} // namespace kke::solids
