#pragma once

#include "render/FrameUniforms.h"
#include "render/MeshBatches.h"
#include "render/Shapes.h"
#include "render/ground/GroundPainter.h"
#include "render/ocean/OceanPainter.h"
#include "render/sprites/SpritePainter.h"

namespace kke {

/// One view, drawn: lit, tone-mapped and ready to be put in its place.
struct ViewPicture {
    SDL_GPUTexture* texture;
    glm::ivec2 size;
    SDL_Rect area; ///< Where it goes, in pixels. It may be stretched to fit.
};

/// Draws the world from each view: its shadow maps, then its picture.
class ScenePainter {
public:
    ScenePainter(const Gpu& gpu, Textures& textures)
        : m_gpu(gpu), m_textures(textures), m_meshes(gpu, textures), m_ground(gpu, textures), m_ocean(gpu, textures) {}

    [[nodiscard]] std::vector<ViewPicture> draw(const Pass::Context& context, const RenderFrame& frame, glm::ivec2 size,
                                                const QualityProfile& profile);

private:
    struct PreparedView {
        SDL_Rect area;
        glm::ivec2 size;
        FrameUniforms uniforms;
        MeshBatches::ViewBatches meshes;
        GroundPainter::Seen ground;
        OceanPainter::Sea sea;
        SpritePainter::Run sprites;
    };

    struct ViewTargets {
        RenderTarget samples;
        RenderTarget depth;
        RenderTarget color;
        RenderTarget smoothed;
    };

    PreparedView prepare(const DrawListContents& draws, const Camera& camera, int index, SDL_Rect area,
                         const QualityProfile& profile);
    SDL_GPUTexture* drawShadows(const Pass::Context& context, const PreparedView& view, const QualityProfile& profile);
    SDL_GPUTexture* drawWorld(const Pass::Context& context, const PreparedView& view, const Mood& mood,
                              const QualityProfile& profile, ViewTargets& targets);
    SDL_GPUTexture* smoothEdges(const Pass::Context& context, SDL_GPUTexture* picture, glm::ivec2 size,
                                ViewTargets& targets);

    const Gpu& m_gpu;
    Textures& m_textures;
    MeshBatches m_meshes;
    GroundPainter m_ground;
    OceanPainter m_ocean;
    Shapes m_shapes;
    SpritePainter m_sprites{m_gpu};
    RenderTarget m_shadowMap;
    std::vector<ViewTargets> m_targets;
};

} // namespace kke
