#include "render/Compositor.h"

#include "render/NoiseImage.h"

#include <glm/packing.hpp>

#include <algorithm>
#include <array>
#include <optional>

namespace kke {
namespace {

constexpr std::uint32_t kBackdropIndices = 6;

/// The colour of an overlay that starts with a plain, opaque rectangle over the whole picture, as a loading screen
/// does. In software, clearing to that is many times quicker than drawing it.
std::optional<Vec4> backdropOf(const Overlay& overlay, Vec2 size) {
    if (overlay.batches.empty()) {
        return std::nullopt;
    }
    const OverlayBatch& batch = overlay.batches.front();
    if (batch.indexCount < kBackdropIndices || glm::clamp(batch.clip, Vec4(0), Vec4(size, size)) != Vec4(0, 0, size)) {
        return std::nullopt;
    }
    KKE_ASSERT(batch.firstIndex + batch.indexCount <= overlay.indices.size());
    const auto indices = std::span(overlay.indices).subspan(batch.firstIndex, kBackdropIndices);
    KKE_ASSERT(std::ranges::max(indices) < overlay.vertices.size());
    const OverlayVertex& first = overlay.vertices[indices.front()];
    const std::array<Vec2, kBackdropIndices> corners{{{0, 0}, {size.x, 0}, size, {0, 0}, size, {0, size.y}}};
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const OverlayVertex& vertex = overlay.vertices[indices[corner]];
        if (vertex.position != corners[corner] || vertex.uv != first.uv || vertex.color != first.color) {
            return std::nullopt;
        }
    }
    const Vec4 texel = batch.texture ? sampleRepeating(*batch.texture, first.uv) : Vec4(1);
    const Vec4 color = glm::unpackUnorm4x8(first.color) * texel;
    return color.a > 0.999f ? std::optional(color) : std::nullopt;
}

} // namespace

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
    const auto backdrop = hasOverlay ? backdropOf(*overlay, target.size) : std::nullopt;
    if (backdrop) {
        color.clear_color = {backdrop->r, backdrop->g, backdrop->b, 1};
        color.load_op = SDL_GPU_LOADOP_CLEAR;
    }
    Pass pass(context, &color, nullptr, {target.format});
    if (hasOverlay) {
        drawOverlay(pass, *overlay, target.size, backdrop ? kBackdropIndices : 0);
    }
}

void Compositor::drawOverlay(Pass& pass, const Overlay& overlay, glm::ivec2 size, std::uint32_t skipped) {
    pass.use({"overlay.vert", "overlay.frag", VertexLayout::Overlay, DepthUse::None, true});
    pass.setUniforms(Vec4(2.0f / Vec2(size), 0, 0));
    pass.bindVertices({m_vertices.get()});
    pass.bindIndices(m_indices.get());
    for (const OverlayBatch& batch : overlay.batches) {
        const glm::ivec4 clip(glm::clamp(batch.clip, Vec4(0), Vec4(size, size)));
        if (clip.z > clip.x && clip.w > clip.y && batch.indexCount > skipped) {
            pass.setScissor({clip.x, clip.y, clip.z - clip.x, clip.w - clip.y});
            pass.bindTextures({m_textures.overlay(batch.texture)});
            pass.drawIndexed(batch.firstIndex + skipped, batch.indexCount - skipped);
        }
        skipped = 0;
    }
}

} // namespace kke
