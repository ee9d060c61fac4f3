#include "render/Compositor.h"

namespace kke {

void Compositor::draw(const Pass::Context& context, const Target& target, std::span<const ViewPicture> views,
                      const Overlay* overlay) {
    const bool hasOverlay = overlay != nullptr && !overlay->indices.empty();
    if (hasOverlay) {
        const CopyPass copies = beginCopies(context.commands);
        m_vertices.upload(m_gpu, copies.get(), std::as_bytes(std::span(overlay->vertices)));
        m_indices.upload(m_gpu, copies.get(), std::as_bytes(std::span(overlay->indices)));
    }

    SDL_GPUColorTargetInfo color{
        .texture = target.texture, .clear_color = {0, 0, 0, 1}, .load_op = SDL_GPU_LOADOP_CLEAR};
    for (const ViewPicture& view : views) {
        const glm::vec<4, Uint32> area(view.area.x, view.area.y, view.area.w, view.area.h);
        const glm::vec<2, Uint32> size(view.size);
        const bool coversAll = glm::ivec2(view.area.w, view.area.h) == target.size;
        const SDL_GPUBlitInfo blit{
            .source = {.texture = view.texture, .w = size.x, .h = size.y},
            .destination = {.texture = target.texture, .x = area.x, .y = area.y, .w = area.z, .h = area.w},
            .load_op = coversAll ? SDL_GPU_LOADOP_DONT_CARE : color.load_op,
            .clear_color = color.clear_color,
            .filter = SDL_GPU_FILTER_LINEAR};
        SDL_BlitGPUTexture(context.commands, &blit);
        color.load_op = SDL_GPU_LOADOP_LOAD;
    }
    Pass pass(context, &color, nullptr, {target.format});
    if (hasOverlay) {
        drawOverlay(pass, *overlay, target.size);
    }
}

void Compositor::drawOverlay(Pass& pass, const Overlay& overlay, glm::ivec2 size) {
    pass.use({"overlay.vert", "overlay.frag", VertexLayout::Overlay, DepthUse::None, true});
    pass.setUniforms(Vec4(2.0f / Vec2(size), 0, 0));
    pass.bindVertices({m_vertices.get()});
    pass.bindIndices(m_indices.get());
    for (const OverlayBatch& batch : overlay.batches) {
        const glm::ivec4 clip(glm::clamp(batch.clip, Vec4(0), Vec4(size, size)));
        if (clip.z > clip.x && clip.w > clip.y && batch.indexCount > 0) {
            pass.setScissor({clip.x, clip.y, clip.z - clip.x, clip.w - clip.y});
            pass.bindTextures({m_textures.overlay(batch.texture)});
            pass.drawIndexed(batch.firstIndex, batch.indexCount);
        }
    }
}

} // namespace kke
