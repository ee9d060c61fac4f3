#include "nav/Outlines.h"

#include "nav/Planar.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace kke::nav {
namespace {

/// X, Y and Z in cells, and the region beyond the edge that starts there. Indices wrap round.
const int* cornerOf(const rcContour& outline, std::ptrdiff_t index) {
    return outline.verts + index % outline.nverts * 4;
}

bool crossesItself(const rcContour& outline) {
    const auto at = [&](int index) { return Vec2(cornerOf(outline, index)[0], cornerOf(outline, index)[2]); };
    for (int i = 0; i < outline.nverts; ++i) {
        for (int j = i + 2; j < outline.nverts; ++j) {
            if (segmentsCross(at(i), at(i + 1), at(j), at(j + 1))) {
                return true;
            }
        }
    }
    return false;
}

bool sharedEdgesMatch(std::span<const rcContour> outlines) {
    using Edge = std::array<int, 4>;
    std::vector<Edge> shared;
    std::vector<Edge> reversed;
    for (const rcContour& outline : outlines) {
        for (int i = 0; i < outline.nverts; ++i) {
            const int* a = cornerOf(outline, i);
            const int* b = cornerOf(outline, i + 1);
            reversed.push_back({b[0], b[2], a[0], a[2]});
            if (const int beyond = a[3] & RC_CONTOUR_REG_MASK; beyond != 0 && (beyond & RC_BORDER_REG) == 0) {
                shared.push_back({a[0], a[2], b[0], b[2]});
            }
        }
    }
    std::ranges::sort(reversed);
    return std::ranges::all_of(shared, [&](const Edge& edge) { return std::ranges::binary_search(reversed, edge); });
}

} // namespace

bool outlinesAreSound(const rcContourSet& outlines) {
    const std::span<const rcContour> all(outlines.conts, outlines.nconts);
    return sharedEdgesMatch(all) && std::ranges::none_of(all, crossesItself);
}

} // namespace kke::nav
