#pragma once

// A Canvas makes one, and RenderFrame::overlay takes it. Fill one by hand to draw another library's interface.

#include <kke/assets/Image.h>
#include <kke/core/Math.h>

#include <cstdint>
#include <memory>
#include <vector>

namespace kke {

struct OverlayVertex {
    Vec2 position{0}; ///< Pixels from the picture's top left.
    Vec2 uv{0};
    std::uint32_t color = 0xffffffff; ///< sRGB with straight alpha, red in the lowest byte.
};

struct OverlayBatch {
    /// Null draws plain colour. The renderer uploads each image once, so a changed picture is a new Image.
    std::shared_ptr<const Image> texture;
    Vec4 clip{0, 0, 1e6f, 1e6f}; ///< Left, top, right, bottom, in pixels.
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
};

/// Flat triangles blended over the finished picture, in order: what an interface comes down to.
struct Overlay {
    std::vector<OverlayVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<OverlayBatch> batches;
};

} // namespace kke
