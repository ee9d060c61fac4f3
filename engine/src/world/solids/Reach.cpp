#include "world/solids/Reach.h"

#include <cmath>
#include <optional>

namespace kke::solids {
namespace {

constexpr float kTerraceGradient = 0.05f; // Less than a pitched roof or the crown of a tree.
constexpr float kMinTerraceArea = 4;      // m², inside a border of one cell.

struct Stand {
    int cell = 0;
    float height = 0;
};

/// `step` gives the height at which a walker ends up in a cell, coming from a height.
template <class Step>
Reach flood(const Columns& columns, std::vector<Stand> pending, const Step& step) {
    Reach reach{std::vector(columns.count(), kInfinity), std::vector(columns.count(), 0.0f)};
    std::vector<std::vector<float>> stoodAt(columns.count());
    while (!pending.empty()) {
        const Stand stand = pending.back();
        pending.pop_back();
        if (std::ranges::contains(stoodAt[stand.cell], stand.height)) {
            continue;
        }
        stoodAt[stand.cell].push_back(stand.height);
        reach.lowest[stand.cell] = std::min(reach.lowest[stand.cell], stand.height);
        reach.highest[stand.cell] = std::max(reach.highest[stand.cell], stand.height);
        columns.forNeighbors(stand.cell, false, [&](int neighbor) {
            if (const std::optional<float> height = step(columns[neighbor], stand.height)) {
                pending.push_back({neighbor, *height});
            }
        });
    }
    return reach;
}

} // namespace

std::vector<int> terraces(const Columns& columns) {
    std::vector<bool> level(columns.count(), true);
    for (int cell = 0; cell < columns.count(); ++cell) {
        columns.forNeighbors(cell, false, [&](int neighbor) {
            if (std::abs(columns[neighbor].top - columns[cell].top) > kTerraceGradient * columns.cellSize()) {
                level[cell] = false;
            }
        });
    }
    std::vector<int> cells;
    for (const std::vector<int>& group : columns.groups(std::move(level), false)) {
        if (columns.area(group.size()) >= kMinTerraceArea) {
            cells.insert(cells.end(), group.begin(), group.end());
        }
    }
    return cells;
}

Reach climbOver(const Columns& columns, Band band) {
    std::vector<Stand> starts(1);
    for (const int cell : terraces(columns)) {
        starts.push_back({cell, columns[cell].top});
    }
    // The cells of a very large object are so wide that a gentle slope rises more than a step across one.
    const float climb = std::max(band.low, columns.cellSize());
    return flood(columns, std::move(starts), [&](const Column& column, float from) -> std::optional<float> {
        float surface = 0;
        for (const Span& span : column.spans) {
            surface = span.top <= from + climb ? std::max(surface, span.top) : surface;
        }
        const bool blocked = std::ranges::any_of(
            column.spans, [&](const Span& span) { return span.top > surface && span.bottom < surface + band.high; });
        return blocked || surface < from - climb ? std::nullopt : std::optional(surface);
    });
}

Reach walkAround(const Columns& columns) {
    std::vector<Stand> starts(1);
    for (const int cell : terraces(columns)) {
        if (columns[cell].spans.empty()) {
            starts.push_back({cell, 0});
        }
    }
    return flood(columns, std::move(starts), [](const Column& column, float /*from*/) {
        return column.points.empty() ? std::optional(0.0f) : std::nullopt;
    });
}

} // namespace kke::solids
