#pragma once

#include "render/DrawListContents.h"
#include "render/ViewGeometry.h"
#include "render/gpu/Pass.h"

namespace kke {

/// Draws all the sprites of a view in one call, far to near, over the solid world.
class SpritePainter {
public:
    struct Run {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    explicit SpritePainter(const Gpu& gpu) : m_gpu(gpu) {}

    /// A frame is begin(), gather() for each view, upload(), and then the draws.
    void begin() { m_cards.clear(); }
    [[nodiscard]] Run gather(const DrawListContents& draws, const ViewGeometry& view);
    void upload(SDL_GPUCopyPass* pass);

    void draw(Pass& pass, Run run) const;

private:
    /// A sprite as one view sees it. sprite.vert reads these.
    struct Card {
        Vec3 center;
        float radius;
        Vec4 color;
        Vec2 across; ///< m from its middle to its side, along the picture's right and up.
        Vec2 along;  ///< The same to its top.
        float shape;
        float glow;
        float phase;  ///< Radians: of a flame's licking.
        float pixels; ///< Of its radius.
    };

    void makeAtlas();

    const Gpu& m_gpu;
    std::vector<Card> m_cards;
    std::vector<Card> m_unsorted;
    std::vector<std::uint64_t> m_order;
    StreamBuffer m_buffer{SDL_GPU_BUFFERUSAGE_GRAPHICS_STORAGE_READ};
    Owned<SDL_GPUBuffer> m_indices;
    std::size_t m_indexedCards = 0;
    Owned<SDL_GPUTexture> m_atlas;
    Owned<SDL_GPUSampler> m_sampler;
};

} // namespace kke
