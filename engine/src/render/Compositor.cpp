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

    const SDL_GPUColorTargetInfo color{.texture = target.texture, .clear_color = {0, 0, 0, 1}, .load_op = SDL_GPU_LOADOP_CLEAR};
    Pass pass(context, &color, nullptr, {target.format});
    for (const ViewPicture& view : views) {
        pass.use({.vertexShader = "screen.vert", .fragmentShader = "copy.frag", .depth = DepthUse::None});
        pass.setViewport(view.area);
        pass.bindTextures({m_textures.clamped(view.texture)});
        pass.draw(0, 3);
    }
    if (hasOverlay) {
        drawOverlay(pass, *overlay, target.size);
    }
}

void Compositor::drawOverlay(Pass& pass, const Overlay& overlay, glm::ivec2 size) {
    pass.use({"overlay.vert", "overlay.frag", VertexLayout::Overlay, DepthUse::None, true});
    pass.setViewport({0, 0, size.x, size.y});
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
