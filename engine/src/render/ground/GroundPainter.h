#pragma once

#include "render/DrawListContents.h"
#include "render/Textures.h"
#include "render/gpu/Pass.h"
#include "render/ground/GroundCover.h"

namespace kke {

/// Draws the ground and what grows on it.
class GroundPainter {
public:
    struct Run {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    GroundPainter(const Gpu& gpu, const Textures& textures);

    /// A frame is begin(), gatherCover() for each view, upload(), and then the draws.
    void begin(const DrawListContents& draws);
    [[nodiscard]] Run gatherCover(const ViewGeometry& view, const QualityProfile& profile);
    void upload(SDL_GPUCopyPass* pass);

    void draw(Pass& pass, Run cover, Shading shading, Textures::Binding shadowMap);

private:
    struct Painted {
        Owned<SDL_GPUTexture> map;
        GroundCover cover;
    };

    const Gpu& m_gpu;
    const Textures& m_textures;
    Owned<SDL_GPUBuffer> m_disc;
    UploadCache<GroundLook, Painted> m_grounds;
    Painted* m_current = nullptr;
    std::vector<CoverVertex> m_cover;
    StreamBuffer m_coverBuffer{SDL_GPU_BUFFERUSAGE_VERTEX};
};

} // namespace kke
