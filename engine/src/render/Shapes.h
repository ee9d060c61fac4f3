#pragma once

#include "render/DrawListContents.h"
#include "render/gpu/Pass.h"
#include "render/gpu/VertexFormats.h"

namespace kke {

/// Debug lines and triangles, which are built afresh each frame and blended over the solid world.
class Shapes {
public:
    /// A frame is begin(), upload(), and then the draws.
    void begin(const DrawListContents& draws);
    void upload(const Gpu& gpu, SDL_GPUCopyPass* pass);
    void draw(Pass& pass);

private:
    struct Run {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    Run append(std::span<const DrawListContents::ColoredPoint> points);

    std::vector<ShapeVertex> m_vertices;
    Run m_lines;
    Run m_triangles;
    StreamBuffer m_buffer{SDL_GPU_BUFFERUSAGE_VERTEX};
};

} // namespace kke
