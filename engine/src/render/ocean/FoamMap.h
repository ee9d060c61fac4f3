#pragma once

#include "render/DrawListContents.h"
#include "render/ViewGeometry.h"
#include "render/gpu/VertexFormats.h"

namespace kke {

/// A patch of foam, or the collar round a hull, as it lies on a map of the sea.
struct FoamMark {
    Vec2 middle;
    Vec2 forward; ///< Of length 1.
    Vec2 half;    ///< m across and along.
    float strength;
    float hollow;
    float collar; ///< m by which foam reaches out from a hull, within `half`; 0 for a patch.
};

/// The frame's foam and hulls, weakest first: drawn in that order, no heap of marks is whiter than its strongest.
[[nodiscard]] std::vector<FoamMark> foamMarks(const DrawListContents& draws);

/// Where a view's foam is kept: three squares of the sea, side by side in one texture, the nearest first. Each moves
/// in whole texels, so that foam does not crawl.
class FoamMap {
public:
    static constexpr int kWindows = 3;

    FoamMap(const ViewGeometry& view, float level, int pixels);

    /// XY: its middle. Z: 1 / half its side.
    [[nodiscard]] Vec4 window(int index) const { return m_windows[index]; }

    /// Adds a quad for each mark that shows in that window.
    void place(std::span<const FoamMark> marks, int index, std::vector<SeaQuad>& out) const;

private:
    std::array<Vec4, kWindows> m_windows{};
    float m_pixels;
};

} // namespace kke
