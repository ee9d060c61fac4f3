#include "render/ScenePainter.h"

#include <algorithm>

namespace kke {
namespace {

constexpr SDL_GPUTextureFormat kColorFormat = SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM;
constexpr SDL_GPUTextureUsageFlags kDrawnAndRead = SDL_GPU_TEXTUREUSAGE_COLOR_TARGET | SDL_GPU_TEXTUREUSAGE_SAMPLER;

SDL_Rect areaOf(const View& view, glm::ivec2 size) {
    const glm::ivec2 low(glm::round(glm::clamp(view.origin, 0.0f, 1.0f) * Vec2(size)));
    const glm::ivec2 high(glm::round(glm::clamp(view.origin + view.size, 0.0f, 1.0f) * Vec2(size)));
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

} // namespace

std::vector<ViewPicture> ScenePainter::draw(const Pass::Context& context, const RenderFrame& frame, glm::ivec2 size,
                                            const QualityProfile& profile) {
    const DrawListContents draws(frame.draws);
    m_meshes.begin(draws);
    m_ground.begin(draws);
    m_ocean.begin(draws);
    m_shapes.begin(draws);
    m_sprites.begin();

    QualityProfile scaled = profile;
    scaled.renderScale =
        std::min(profile.renderScale, static_cast<float>(profile.mostRows) / static_cast<float>(size.y));
    std::vector<PreparedView> views;
    for (const View& view : frame.views) {
        if (const SDL_Rect area = areaOf(view, size); area.w > 0 && area.h > 0) {
            views.push_back(prepare(draws, view.camera, static_cast<int>(&view - frame.views.data()), area, scaled));
            context.stats.instances += views.back().meshes.instances;
        }
    }

    {
        const CopyPass copies = beginCopies(context.commands);
        m_meshes.upload(copies.get());
        m_ground.upload(copies.get());
        m_ocean.upload(copies.get());
        m_shapes.upload(m_gpu, copies.get());
        m_sprites.upload(copies.get());
    }

    m_targets.resize(views.size());
    std::vector<ViewPicture> pictures;
    for (std::size_t i = 0; i < views.size(); ++i) {
        SDL_GPUTexture* picture = drawWorld(context, views[i], draws.mood, profile, m_targets[i]);
        if (!profile.multisampled) {
            picture = smoothEdges(context, picture, views[i].size, m_targets[i]);
        }
        pictures.push_back({picture, views[i].size, views[i].area});
    }
    return pictures;
}

ScenePainter::PreparedView ScenePainter::prepare(const DrawListContents& draws, const Camera& camera, int index,
                                                 SDL_Rect area, const QualityProfile& profile) {
    const glm::ivec2 size(glm::max(glm::round(Vec2(area.w, area.h) * profile.renderScale), 1.0f));
    const ViewGeometry view(camera, size.x, size.y);
    const ShadowCascades shadows(view, towardSunLight(draws.mood), profile);
    FrameUniforms uniforms = frameUniforms(draws, view, shadows, profile);
    setSeaAir(uniforms, draws);
    return {.area = area,
            .size = size,
            .uniforms = uniforms,
            .meshes = m_meshes.gather(draws, view, shadows, profile, index),
            .ground = m_ground.gather(view, shadows, profile),
            .sea = m_ocean.gather(draws, view, profile, uniforms.camera.w),
            .sprites = m_sprites.gather(draws, view)};
}

SDL_GPUTexture* ScenePainter::drawShadows(const Pass::Context& context, const PreparedView& view,
                                          const QualityProfile& profile) {
    const SDL_GPUDepthStencilTargetInfo depth{
        .texture = m_shadowMap.get(m_gpu, {m_gpu.depthFormat(), profile.cascadePixels * profile.cascades,
                                           profile.cascadePixels,
                                           SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET | SDL_GPU_TEXTUREUSAGE_SAMPLER}),
        .load_op = SDL_GPU_LOADOP_CLEAR,
        .stencil_load_op = SDL_GPU_LOADOP_DONT_CARE,
        .stencil_store_op = SDL_GPU_STOREOP_DONT_CARE};
    Pass pass(context, nullptr, &depth, {});
    pass.setUniforms(view.uniforms);
    m_meshes.drawShadows(pass, view.meshes.shadows);
    m_ground.drawShadows(pass, view.ground);
    return depth.texture;
}

SDL_GPUTexture* ScenePainter::drawWorld(const Pass::Context& context, const PreparedView& view, const Mood& mood,
                                        const QualityProfile& profile, ViewTargets& targets) {
    const Textures::Binding shadowMap = m_textures.shadow(drawShadows(context, view, profile));
    m_ocean.drawMaps(context, view.sea, view.uniforms, m_meshes, view.meshes.solid, profile);

    // Vulkan promises four samples on every device.
    const SDL_GPUSampleCount samples = profile.multisampled ? SDL_GPU_SAMPLECOUNT_4 : SDL_GPU_SAMPLECOUNT_1;
    SDL_GPUTexture* picture = targets.color.get(m_gpu, {kColorFormat, view.size.x, view.size.y, kDrawnAndRead});
    SDL_GPUColorTargetInfo color{.texture = picture,
                                 .load_op = SDL_GPU_LOADOP_DONT_CARE}; // The sky fills what is left.
    if (profile.multisampled) {
        color.texture = targets.samples.get(
            m_gpu, {kColorFormat, view.size.x, view.size.y, SDL_GPU_TEXTUREUSAGE_COLOR_TARGET, samples});
        color.store_op = SDL_GPU_STOREOP_RESOLVE;
        color.resolve_texture = picture;
    }
    const SDL_GPUDepthStencilTargetInfo depth{
        .texture = targets.depth.get(
            m_gpu, {m_gpu.depthFormat(), view.size.x, view.size.y, SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET, samples}),
        .load_op = SDL_GPU_LOADOP_CLEAR,
        .store_op = SDL_GPU_STOREOP_DONT_CARE,
        .stencil_load_op = SDL_GPU_LOADOP_DONT_CARE,
        .stencil_store_op = SDL_GPU_STOREOP_DONT_CARE};

    Pass pass(context, &color, &depth, {kColorFormat, samples});
    pass.setUniforms(view.uniforms);
    m_meshes.drawLit(pass, view.meshes.solid, false, profile.shading, shadowMap);
    m_ground.draw(pass, view.ground, profile.shading, shadowMap);
    m_ocean.draw(pass, view.sea, profile, shadowMap);

    const bool hasPanorama = mood.sky && mood.sky->image;
    pass.use({.vertexShader = "screen.vert",
              .fragmentShader = hasPanorama ? "sky.frag+PANORAMA" : "sky.frag",
              .depth = DepthUse::Test});
    pass.bindTextures({hasPanorama ? m_textures.panorama(mood.sky->image) : m_textures.noise()});
    pass.draw(0, 3);

    m_meshes.drawLit(pass, view.meshes.blended, true, profile.shading, shadowMap);
    m_shapes.draw(pass);
    m_sprites.draw(pass, view.sprites);
    return picture;
}

SDL_GPUTexture* ScenePainter::smoothEdges(const Pass::Context& context, SDL_GPUTexture* picture, glm::ivec2 size,
                                          ViewTargets& targets) {
    const SDL_GPUColorTargetInfo color{.texture =
                                           targets.smoothed.get(m_gpu, {kColorFormat, size.x, size.y, kDrawnAndRead}),
                                       .load_op = SDL_GPU_LOADOP_DONT_CARE};
    Pass pass(context, &color, nullptr, {kColorFormat});
    pass.use({.vertexShader = "screen.vert", .fragmentShader = "smooth.frag", .depth = DepthUse::None});
    pass.bindTextures({m_textures.clamped(picture)});
    pass.draw(0, 3);
    return color.texture;
}

} // namespace kke
