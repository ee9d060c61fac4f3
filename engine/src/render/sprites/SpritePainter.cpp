#include "render/sprites/SpritePainter.h"

#include "render/sprites/SpriteAtlas.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace kke {
namespace {

constexpr std::array<std::uint32_t, 6> kQuad{0, 1, 2, 2, 1, 3};
constexpr float kMinPixels = 1.1f; ///< Of a radius. A smaller sprite would twinkle, and is drawn this big but fainter.
constexpr float kFaintest = 0.01f;

// In its own widths from the camera: where a sprite starts to fade, and where it has gone. Smoke then never blinds, and
// never costs a whole picture for each puff.
constexpr float kFadesAt = 2;
constexpr float kGoneAt = 0.9f;

Vec2 unitOr(Vec2 vector, Vec2 fallback) {
    const float length = glm::length(vector);
    return length > 1e-5f ? vector / length : fallback;
}

/// From a sprite's middle to its side and to its top. `upright` and `stretch` are as the picture shows them.
std::array<Vec2, 2> axesOf(const Sprite& sprite, float radius, Vec2 upright, Vec2 stretch) {
    const Vec2 way = unitOr(stretch, Vec2(0));
    const bool pointed = sprite.shape == SpriteShape::Flame || sprite.shape == SpriteShape::Drop;
    const Vec2 top = pointed ? unitOr(stretch, unitOr(upright, {0, 1})) : Vec2(0, 1);
    const Vec2 side(top.y, -top.x);
    const float angle = glm::radians(sprite.turn);
    const Vec2 turn(std::cos(angle), std::sin(angle));
    std::array axes{side * turn.x + top * turn.y, top * turn.x - side * turn.y};
    for (Vec2& axis : axes) {
        axis = axis * radius + stretch * (glm::dot(axis, way) / 2);
    }
    return axes;
}

} // namespace

SpritePainter::Run SpritePainter::gather(const DrawListContents& draws, const ViewGeometry& view) {
    const Vec3 right = glm::normalize(view.right);
    const Vec3 up = glm::normalize(view.up);
    const float pixelsAtOneMetre = static_cast<float>(view.height) / (2 * glm::length(view.up));
    m_unsorted.clear();
    m_order.clear();
    for (const Sprite& sprite : draws.sprites) {
        const Vec3 offset = sprite.position - view.camera.position;
        const float depth = glm::dot(offset, view.forward);
        const float reach = sprite.size + glm::length(sprite.stretch);
        const bool isSeen = sprite.size > 0 && depth > kGoneAt * sprite.size && std::isfinite(depth + reach) &&
                            view.sees(sprite.position, reach);
        if (!isSeen) {
            continue;
        }
        const float pixels = sprite.size / 2 * pixelsAtOneMetre / depth;
        const float growth = std::max(kMinPixels / pixels, 1.0f);
        const float alpha =
            std::min(sprite.color.a, 1.0f) * glm::smoothstep(kGoneAt, kFadesAt, depth / sprite.size) / growth;
        if (!(alpha > kFaintest)) {
            continue;
        }
        const auto inPicture = [&](Vec3 vector) {
            const Vec3 flat = vector - offset * (glm::dot(vector, view.forward) / depth);
            return Vec2(glm::dot(flat, right), glm::dot(flat, up));
        };
        const float radius = sprite.size / 2 * growth;
        const auto [across, along] = axesOf(sprite, radius, inPicture(kUp + up * 0.3f), inPicture(sprite.stretch));

        // By distance, which stays as the camera turns. Positive floats sort as their bits do.
        const std::uint64_t nearness = ~std::bit_cast<std::uint32_t>(glm::dot(offset, offset));
        m_order.push_back(nearness << 32 | m_unsorted.size());
        m_unsorted.push_back({.center = sprite.position,
                              .radius = radius,
                              .color = Vec4(Vec3(sprite.color), alpha),
                              .across = across,
                              .along = along,
                              .shape = static_cast<float>(sprite.shape),
                              .glow = sprite.glow,
                              .phase = sprite.turn * 5,
                              .pixels = pixels * growth});
    }
    std::ranges::sort(m_order);
    const Run run{m_cards.size(), m_order.size()};
    for (const std::uint64_t key : m_order) {
        m_cards.push_back(m_unsorted[static_cast<std::uint32_t>(key)]);
    }
    return run;
}

void SpritePainter::upload(SDL_GPUCopyPass* pass) {
    if (m_cards.size() > m_indexedCards) {
        m_indexedCards = std::bit_ceil(std::max<std::size_t>(m_cards.size(), 4096));
        std::vector<std::uint32_t> indices(m_indexedCards * kQuad.size());
        for (std::size_t i = 0; i < indices.size(); ++i) {
            indices[i] = static_cast<std::uint32_t>(i / kQuad.size() * 4) + kQuad[i % kQuad.size()];
        }
        m_indices = m_gpu.uploadBuffer(SDL_GPU_BUFFERUSAGE_INDEX, std::as_bytes(std::span(indices)));
    }
    if (!m_cards.empty() && !m_atlas) {
        makeAtlas();
    }
    m_buffer.upload(m_gpu, pass, std::as_bytes(std::span(m_cards)));
}

void SpritePainter::makeAtlas() {
    const Image image = spriteAtlas();
    m_atlas = m_gpu.uploadTexture({.width = image.width, .height = image.height},
                                  std::as_bytes(std::span(image.pixels)), true);
    const SDL_GPUSamplerCreateInfo sampler{.min_filter = SDL_GPU_FILTER_LINEAR,
                                           .mag_filter = SDL_GPU_FILTER_LINEAR,
                                           .mipmap_mode = SDL_GPU_SAMPLERMIPMAPMODE_NEAREST,
                                           .max_lod = 3};
    m_sampler = m_gpu.own(SDL_CreateGPUSampler(m_gpu.device(), &sampler), "making a sampler");
}

void SpritePainter::draw(Pass& pass, Run run) const {
    if (run.count == 0) {
        return;
    }
    pass.use({.vertexShader = "sprite.vert",
              .fragmentShader = "sprite.frag",
              .depth = DepthUse::Test,
              .blended = true,
              .premultiplied = true});
    pass.bindJoints(m_buffer.get());
    pass.bindIndices(m_indices.get());
    pass.bindTextures({{m_atlas.get(), m_sampler.get()}});
    pass.drawIndexed(static_cast<Uint32>(run.first * kQuad.size()), static_cast<Uint32>(run.count * kQuad.size()));
}

} // namespace kke
