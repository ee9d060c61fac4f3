#pragma once

#include "render/MeshBatches.h"
#include "render/ocean/OceanUniforms.h"

#include <map>

namespace kke {

/// Draws the sea. Before each view's picture it draws small maps for the surface to read: the foam from above, and,
/// except on low quality, what lies under the water and what is mirrored in it.
class OceanPainter {
public:
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    /// One view's share of the frame.
    struct Sea {
        OceanUniforms uniforms{};
        Run nearHulls; ///< Patches that a dry hull may cut.
        Run open;
        Run backing; ///< `nearHulls` again, behind everything, so that a cut never shows the sky.
        std::array<Run, FoamMap::kWindows> foam{};
        bool seenFromAbove = true;
    };

    OceanPainter(const Gpu& gpu, const Textures& textures) : m_gpu(gpu), m_textures(textures) {}

    /// A frame is begin(), gather() for each view, upload(), and then drawMaps() and draw() for each view in turn.
    void begin(const DrawListContents& draws);
    [[nodiscard]] Sea gather(const DrawListContents& draws, const ViewGeometry& view, const QualityProfile& profile,
                             float horizon);
    void upload(SDL_GPUCopyPass* pass);

    void drawMaps(const Pass::Context& context, const Sea& sea, const FrameUniforms& frame, MeshBatches& meshes,
                  std::span<const MeshBatches::Batch> solids, const QualityProfile& profile);
    void draw(Pass& pass, const Sea& sea, const QualityProfile& profile, Textures::Binding shadowMap);

private:
    struct Shore {
        Owned<SDL_GPUTexture> texture;
        Vec4 mapping; ///< From X and Z to the texture: a scale, and then a shift.
        float level;  ///< That it was made for.
    };

    [[nodiscard]] Shore uploadShore(const Seabed& seabed, float level) const;
    [[nodiscard]] Run store(std::span<const SeaQuad> quads);
    void drawFoam(const Pass::Context& context, const Sea& sea, int pixels);

    const Gpu& m_gpu;
    const Textures& m_textures;
    Owned<SDL_GPUTexture> m_ripples;                    ///< Made when a sea is first drawn.
    std::map<int, Owned<SDL_GPUBuffer>> m_patchIndices; ///< By cells to a side.
    UploadCache<Seabed, Shore> m_shores;
    const Shore* m_shore = nullptr;

    std::vector<FoamMark> m_marks;
    glm::ivec2 m_glimpseSize{1}; ///< What the largest view needs. All views share the textures.
    std::vector<SeaQuad> m_quads;
    StreamBuffer m_quadBuffer{SDL_GPU_BUFFERUSAGE_VERTEX};

    RenderTarget m_foamTarget;
    RenderTarget m_belowTarget;
    RenderTarget m_mirrorTarget;
    RenderTarget m_depthTarget;
    SDL_GPUTexture* m_foam = nullptr;
    SDL_GPUTexture* m_below = nullptr;
    SDL_GPUTexture* m_mirror = nullptr;
};

} // namespace kke
