#include "render/ocean/OceanPainter.h"

#include "render/ocean/OceanGrid.h"
#include "render/ocean/OceanImages.h"

#include <algorithm>

namespace kke {
namespace {

constexpr SDL_GPUTextureUsageFlags kDrawnAndRead = SDL_GPU_TEXTUREUSAGE_COLOR_TARGET | SDL_GPU_TEXTUREUSAGE_SAMPLER;
constexpr SDL_GPUTextureFormat kFoamFormat = SDL_GPU_TEXTUREFORMAT_R8_UNORM;
constexpr SDL_GPUTextureFormat kGlimpseFormat = SDL_GPU_TEXTUREFORMAT_R16G16B16A16_FLOAT;

constexpr float kDeepWater = 100;      ///< m, where no seabed says otherwise.
constexpr float kMaxTide = 0.25f;      ///< m that the level may move before the shore is found again.
constexpr float kLongestDryView = 400; ///< m

/// A sphere round each of the dry hulls nearest the camera, whose frames go into `out`.
std::vector<Vec4> setDryHulls(OceanUniforms& out, std::span<const HullOutline> hulls, const ViewGeometry& view) {
    struct Dry {
        Mat4 fromBox; ///< From -1..1 along each axis to the world.
        Vec4 sphere;
        float distance;
    };
    std::vector<Dry> dry;
    for (const HullOutline& hull : hulls) {
        const Mat4 fromBox = hull.matrix * Transform{.scale = hull.size / 2.0f}.matrix();
        const Vec3 middle(fromBox[3]);
        const float radius = glm::length(Vec3(fromBox * Vec4(1, 2, 1, 0)));
        const float distance = glm::distance(middle, view.camera.position);
        if (hull.dry && std::isnormal(glm::determinant(fromBox)) && distance < kLongestDryView &&
            view.sees(middle, radius)) {
            dry.push_back({fromBox, Vec4(middle, radius), distance});
        }
    }
    std::ranges::stable_sort(dry, {}, &Dry::distance);
    std::vector<Vec4> spheres;
    for (std::size_t i = 0; i < std::min(dry.size(), OceanUniforms::kMaxDryHulls); ++i) {
        out.dryHulls[i] = glm::mat3x4(glm::transpose(glm::inverse(dry[i].fromBox)));
        spheres.push_back(dry[i].sphere);
    }
    out.shallowColor.w = static_cast<float>(spheres.size());
    return spheres;
}

std::string_view surfaceShader(Shading shading, bool dry) {
    switch (shading) {
    case Shading::Quick:
        return dry ? "ocean.frag+QUICK+DRY" : "ocean.frag+QUICK";
    case Shading::Plain:
        return dry ? "ocean.frag+DRY" : "ocean.frag";
    case Shading::Fine:
        break;
    }
    return dry ? "ocean.frag+FINE+DRY" : "ocean.frag+FINE";
}

} // namespace

OceanPainter::Shore OceanPainter::uploadShore(const Seabed& seabed, float level) const {
    const ShoreMap map = shoreMap(seabed, level);
    const Vec2 scale = 1.0f / (Vec2(map.size) * map.cell);
    return {.texture = m_gpu.uploadTexture({SDL_GPU_TEXTUREFORMAT_R16G16_FLOAT, map.size.x, map.size.y},
                                           std::as_bytes(std::span(map.texels)), false),
            .mapping = Vec4(scale, (map.cell / 2 - map.origin) * scale),
            .level = level};
}

void OceanPainter::begin(const DrawListContents& draws) {
    m_shores.forgetDead();
    m_shore = nullptr;
    m_quads.clear();
    m_glimpseSize = glm::ivec2(1);
    if (!draws.ocean) {
        return;
    }
    if (!m_ripples) {
        const Image image = rippleImage();
        m_ripples = m_gpu.uploadTexture({.width = image.width, .height = image.height},
                                        std::as_bytes(std::span(image.pixels)), true);
    }
    if (const auto& seabed = draws.ocean->seabed; seabed && !seabed->samples().empty()) {
        const float level = draws.ocean->waves.settings().level;
        Shore& shore = m_shores.get(seabed, [&](const Seabed& source) { return uploadShore(source, level); });
        if (std::abs(shore.level - level) > kMaxTide) {
            shore = uploadShore(*seabed, level);
        }
        m_shore = &shore;
    }
    m_marks = foamMarks(draws);
}

OceanPainter::Run OceanPainter::store(std::span<const SeaQuad> quads) {
    m_quads.insert(m_quads.end(), quads.begin(), quads.end());
    return {static_cast<std::uint32_t>(m_quads.size() - quads.size()), static_cast<std::uint32_t>(quads.size())};
}

OceanPainter::Sea OceanPainter::gather(const DrawListContents& draws, const ViewGeometry& view,
                                       const QualityProfile& profile, float horizon) {
    if (!draws.ocean) {
        return {};
    }
    const OceanWaves& waves = draws.ocean->waves;
    const float level = waves.settings().level;
    if (Owned<SDL_GPUBuffer>& buffer = m_patchIndices[profile.sea.patchCells]; !buffer) {
        const std::vector<std::uint32_t> indices = OceanGrid::patchIndices(profile.sea.patchCells);
        buffer = m_gpu.uploadBuffer(SDL_GPU_BUFFERUSAGE_INDEX, std::as_bytes(std::span(indices)));
    }
    const OceanGrid grid(waves, view, profile);
    Sea sea{.uniforms = oceanUniforms(draws, view)};
    sea.uniforms.grid = grid.uniform();
    m_glimpseSize = glm::max(m_glimpseSize, glm::ivec2(Vec2(view.width, view.height) * profile.sea.glimpseScale));
    sea.seenFromAbove = view.camera.position.y > waves.height(onGround(view.camera.position), draws.ocean->seconds) +
                                                     0.1f + view.camera.nearPlane * 2;
    const bool hasGround = draws.ground && draws.ground->ground.exists();
    sea.uniforms.shore = Vec4(hasGround ? level : kDeepWater, ShoreMap::kFarFromShore, 0, 0);
    if (m_shore != nullptr) {
        sea.uniforms.shoreMap = m_shore->mapping;
        sea.uniforms.shore.z = level - m_shore->level;
    }

    const std::vector<Vec4> hulls = setDryHulls(sea.uniforms, draws.hulls, view);
    std::vector<SeaQuad> patches = grid.patches(horizon);
    const auto open = std::ranges::stable_partition(patches, [&](const SeaQuad& patch) {
        return std::ranges::any_of(hulls, [&](Vec4 sphere) {
            const Vec2 middle = onGround(Vec3(sphere));
            const Vec2 corner(patch.place);
            return glm::distance(glm::clamp(middle, corner, corner + patch.place.w), middle) < sphere.w + grid.sway();
        });
    });
    const std::span nearHulls(patches.begin(), open.begin());
    sea.nearHulls = store(nearHulls);
    sea.open = store(open);
    for (SeaQuad& patch : nearHulls) {
        patch.shape.w = 1;
    }
    sea.backing = store(nearHulls);

    const FoamMap foam(view, level, profile.sea.foamPixels);
    for (int i = 0; i < FoamMap::kWindows; ++i) {
        const std::size_t first = m_quads.size();
        foam.place(m_marks, i, m_quads);
        sea.foam[i] = {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(m_quads.size() - first)};
        sea.uniforms.foamWindows[i] = foam.window(i);
    }
    return sea;
}

void OceanPainter::upload(SDL_GPUCopyPass* pass) {
    m_quadBuffer.upload(m_gpu, pass, std::as_bytes(std::span(m_quads)));
}

void OceanPainter::drawFoam(const Pass::Context& context, const Sea& sea, int pixels) {
    m_foam = m_foamTarget.get(m_gpu, {kFoamFormat, pixels * FoamMap::kWindows, pixels, kDrawnAndRead});
    const SDL_GPUColorTargetInfo color{.texture = m_foam, .load_op = SDL_GPU_LOADOP_CLEAR};
    Pass pass(context, &color, nullptr, {kFoamFormat});
    pass.use({"ocean_mark.vert", "ocean_mark.frag", VertexLayout::Sea, DepthUse::None, true});
    pass.bindVertices({m_quadBuffer.get()});
    pass.bindIndices(m_patchIndices.begin()->second.get()); // A mark is the first cell of any patch.
    for (int i = 0; i < FoamMap::kWindows; ++i) {
        if (sea.foam[i].count > 0) {
            pass.setScissor({i * pixels, 0, pixels, pixels});
            pass.drawIndexed(0, 6, sea.foam[i].first, sea.foam[i].count);
        }
    }
}

void OceanPainter::drawMaps(const Pass::Context& context, const Sea& sea, const FrameUniforms& frame,
                            MeshBatches& meshes, std::span<const MeshBatches::Batch> solids,
                            const QualityProfile& profile) {
    if (sea.nearHulls.count + sea.open.count == 0) {
        return;
    }
    drawFoam(context, sea, profile.sea.foamPixels);
    if (profile.shading == Shading::Quick) {
        return;
    }
    const int columns = m_glimpseSize.x;
    const int rows = m_glimpseSize.y;
    const SDL_GPUDepthStencilTargetInfo depth{
        .texture =
            m_depthTarget.get(m_gpu, {m_gpu.depthFormat(), columns, rows, SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET}),
        .load_op = SDL_GPU_LOADOP_CLEAR,
        .store_op = SDL_GPU_STOREOP_DONT_CARE,
        .stencil_load_op = SDL_GPU_LOADOP_DONT_CARE,
        .stencil_store_op = SDL_GPU_STOREOP_DONT_CARE};
    const auto glimpse = [&](RenderTarget& target, const MeshBatches::Shaders& shaders) {
        const SDL_GPUColorTargetInfo color{.texture = target.get(m_gpu, {kGlimpseFormat, columns, rows, kDrawnAndRead}),
                                           .load_op = SDL_GPU_LOADOP_CLEAR};
        Pass pass(context, &color, &depth, {kGlimpseFormat});
        pass.setUniforms(frame);
        pass.setUniforms(sea.uniforms, 1);
        meshes.drawWith(pass, solids, shaders);
        return color.texture;
    };
    m_below = glimpse(m_belowTarget, {"ocean_glimpse.vert", "ocean_glimpse.vert+SKINNED", "ocean_glimpse.frag"});
    m_mirror = glimpse(m_mirrorTarget, {"ocean_glimpse.vert+MIRROR", "ocean_glimpse.vert+MIRROR+SKINNED",
                                        "ocean_glimpse.frag+MIRROR", true});
}

void OceanPainter::draw(Pass& pass, const Sea& sea, const QualityProfile& profile, Textures::Binding shadowMap) {
    const auto drawRun = [&](Run run, bool dry) {
        if (run.count == 0) {
            return;
        }
        pass.use({.vertexShader = "ocean.vert",
                  .fragmentShader = surfaceShader(profile.shading, dry),
                  .layout = VertexLayout::Sea,
                  .cullsBack = sea.seenFromAbove});
        pass.setUniforms(sea.uniforms, 1);
        const Textures::Binding ripples = m_textures.tiled(m_ripples.get());
        const Textures::Binding foam = m_textures.clamped(m_foam);
        const Textures::Binding shore = m_shore != nullptr ? m_textures.clamped(m_shore->texture.get()) : foam;
        if (profile.shading == Shading::Quick) {
            pass.bindTextures({shadowMap, ripples, foam, shore});
        } else {
            pass.bindTextures({shadowMap, ripples, foam, shore, m_textures.noise(), m_textures.clamped(m_below),
                               m_textures.clamped(m_mirror)});
        }
        pass.bindVertices({m_quadBuffer.get()});
        pass.bindIndices(m_patchIndices.at(profile.sea.patchCells).get());
        pass.drawIndexed(0, 6 * profile.sea.patchCells * profile.sea.patchCells, run.first, run.count);
    };
    drawRun(sea.nearHulls, true);
    drawRun(sea.open, false);
    drawRun(sea.backing, false);
}

} // namespace kke
