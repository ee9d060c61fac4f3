#pragma once

#include "render/DrawListContents.h"
#include "render/Textures.h"
#include "render/gpu/Pass.h"
#include "render/ground/GroundCover.h"
#include "render/ground/GroundRelief.h"

#include <list>

namespace kke {

/// Draws the ground and what grows on it.
class GroundPainter {
public:
    /// What one view shows.
    struct Seen {
        std::size_t firstCover = 0;
        std::size_t coverCount = 0;
        ReliefMesh::View relief;
    };

    GroundPainter(const Gpu& gpu, const Textures& textures);

    /// A frame is begin(), gather() for each view, upload(), and then the draws.
    void begin(const DrawListContents& draws);
    [[nodiscard]] Seen gather(const ViewGeometry& view, const ShadowCascades& shadows, const QualityProfile& profile);
    void upload(SDL_GPUCopyPass* pass);

    void drawShadows(Pass& pass, const Seen& seen);
    void draw(Pass& pass, const Seen& seen, Shading shading, Textures::Binding shadowMap);

private:
    /// It stays where it is made, since its cover refers to its map.
    struct Painted {
        Painted(const Gpu& gpu, std::shared_ptr<const GroundLook> first);

        /// For a look of a ground of the same size.
        void follow(const Gpu& gpu, std::shared_ptr<const GroundLook> next);

        std::shared_ptr<const GroundLook> look;
        Image map;
        Owned<SDL_GPUTexture> texture;
        GroundCover cover;
        GroundRelief relief;
    };

    void drawRelief(Pass& pass, ReliefMesh::Run run);

    const Gpu& m_gpu;
    const Textures& m_textures;
    Owned<SDL_GPUBuffer> m_disc;
    std::list<Painted> m_grounds; ///< One for each size of ground, the last that was drawn first.
    Painted* m_current = nullptr;
    std::vector<CoverVertex> m_cover;
    StreamBuffer m_coverBuffer{SDL_GPU_BUFFERUSAGE_VERTEX};
    ReliefMesh m_relief;
    StreamBuffer m_reliefVertices{SDL_GPU_BUFFERUSAGE_VERTEX};
    StreamBuffer m_reliefIndices{SDL_GPU_BUFFERUSAGE_INDEX};
};

} // namespace kke
