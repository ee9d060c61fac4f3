#include "world/solids/Patches.h"

#include <kke/core/Geometry.h>

#include <algorithm>
#include <cmath>

namespace kke::solids {
namespace {

/// Cutting triangles into cells leaves many corners along a straight wall, a rounding error apart.
std::vector<Vec2> withoutFlatCorners(std::vector<Vec2> hull) {
    constexpr float kFlat = 0.002f;
    for (std::size_t i = 0; i < hull.size() && hull.size() > 2;) {
        const Vec2 before = hull[(i + hull.size() - 1) % hull.size()];
        const Vec2 after = hull[(i + 1) % hull.size()];
        const bool between = glm::dot(hull[i] - before, after - hull[i]) > -kFlat * kFlat;
        if (between && std::abs(cross(after - before, hull[i] - before)) <= kFlat * glm::distance(before, after)) {
            hull.erase(hull.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            ++i;
        }
    }
    return hull;
}

Patch patchOf(const Columns& columns, std::vector<int> cells) {
    std::vector<Vec2> points;
    for (const int cell : cells) {
        points.insert(points.end(), columns[cell].points.begin(), columns[cell].points.end());
        if (columns[cell].points.empty()) {
            points.push_back(columns.center(cell));
        }
    }
    return {std::move(cells), withoutFlatCorners(convexHull(std::move(points)))};
}

bool deepInside(Vec2 point, const std::vector<Vec2>& hull, float depth) {
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const Vec2 edge = hull[(i + 1) % hull.size()] - hull[i];
        if (cross(edge, point - hull[i]) <= depth * glm::length(edge)) {
            return false;
        }
    }
    return true;
}

void fit(const Columns& columns, const std::vector<bool>& mask, std::vector<int> cells, std::vector<Patch>& out) {
    glm::ivec2 low = columns.place(cells[0]);
    glm::ivec2 high = low;
    for (const int cell : cells) {
        low = glm::min(low, columns.place(cell));
        high = glm::max(high, columns.place(cell));
    }
    Patch patch = patchOf(columns, std::move(cells));
    bool fits = true;
    for (int z = low.y; fits && z <= high.y; ++z) {
        for (int x = low.x; fits && x <= high.x; ++x) {
            const int cell = z * columns.width() + x;
            fits = mask[cell] || !deepInside(columns.center(cell), patch.outline, columns.cellSize() / 2);
        }
    }
    if (fits) {
        out.push_back(std::move(patch));
        return;
    }

    const int axis = high.x - low.x >= high.y - low.y ? 0 : 1;
    std::vector<int> first;
    std::vector<int> second;
    for (const int cell : patch.cells) {
        (columns.place(cell)[axis] <= (low[axis] + high[axis]) / 2 ? first : second).push_back(cell);
    }
    fit(columns, mask, std::move(first), out);
    fit(columns, mask, std::move(second), out);
}

} // namespace

bool Patch::isThin() const {
    constexpr float kThickestFence = 0.75f;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
        const auto near = [&](Vec2 point) {
            return cross(edge, point - outline[i]) <= kThickestFence * glm::length(edge);
        };
        if (std::ranges::all_of(outline, near)) {
            return true;
        }
    }
    return false;
}

std::vector<Patch> wholePatches(const Columns& columns, const std::vector<bool>& mask) {
    std::vector<Patch> patches;
    for (std::vector<int>& group : columns.groups(mask, true)) {
        patches.push_back(patchOf(columns, std::move(group)));
    }
    return patches;
}

std::vector<Patch> fittedPatches(const Columns& columns, const std::vector<bool>& mask) {
    std::vector<Patch> patches;
    for (std::vector<int>& group : columns.groups(mask, true)) {
        fit(columns, mask, std::move(group), patches);
    }
    return patches;
}

} // namespace kke::solids
