#pragma once

#include "render/ScenePainter.h"

namespace kke {

/// Puts the views in their places and the overlay on top.
class Compositor {
public:
    struct Target {
        SDL_GPUTexture* texture;
        SDL_GPUTextureFormat format;
        glm::ivec2 size;
    };

    Compositor(const Gpu& gpu, Textures& textures) : m_gpu(gpu), m_textures(textures) {}

    /// `overlay` may be null.
    void draw(const Pass::Context& context, const Target& target, std::span<const ViewPicture> views,
              const Overlay* overlay);

private:
    /// Leaves out `skipped` indices of the first batch.
    void drawOverlay(Pass& pass, const Overlay& overlay, glm::ivec2 size, std::uint32_t skipped);

    const Gpu& m_gpu;
    Textures& m_textures;
    StreamBuffer m_vertices{SDL_GPU_BUFFERUSAGE_VERTEX};
    StreamBuffer m_indices{SDL_GPU_BUFFERUSAGE_INDEX};
};

} // namespace kke
