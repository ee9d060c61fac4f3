#pragma once

#include "render/DrawListContents.h"
#include "render/ViewGeometry.h"
#include "render/gpu/Pass.h"
#include "render/gpu/VertexFormats.h"

namespace kke {

/// Sprites, debug lines and debug triangles: what is built afresh each frame and blended over the solid world.
class Shapes {
public:
    struct Run {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    /// A frame is begin(), gatherSprites() for each view, upload(), and then the draws.
    void begin(const DrawListContents& draws);
    [[nodiscard]] Run gatherSprites(const DrawListContents& draws, const ViewGeometry& view);
    void upload(const Gpu& gpu, SDL_GPUCopyPass* pass);

    void draw(Pass& pass, Run sprites);

private:
    Run append(std::span<const DrawListContents::ColoredPoint> points);

    std::vector<ShapeVertex> m_vertices;
    Run m_lines;
    Run m_triangles;
    StreamBuffer m_buffer{SDL_GPU_BUFFERUSAGE_VERTEX};
};

} // namespace kke
