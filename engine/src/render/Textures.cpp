#include "render/Textures.h"

#include "render/NoiseImage.h"

#include <glm/gtc/packing.hpp>

namespace kke {
namespace {

Owned<SDL_GPUSampler> createSampler(const Gpu& gpu, SDL_GPUSamplerAddressMode edges, SDL_GPUSamplerCreateInfo info) {
    info.min_filter = info.mag_filter = SDL_GPU_FILTER_LINEAR;
    info.address_mode_u = info.address_mode_v = info.address_mode_w = edges;
    return gpu.own(SDL_CreateGPUSampler(gpu.device(), &info), "making a sampler");
}

Owned<SDL_GPUTexture> upload(const Gpu& gpu, const Image& image, SDL_GPUTextureFormat format, bool mipmaps) {
    KKE_ASSERT(image.width > 0 && image.pixels.size() == std::size_t{4} * image.width * image.height);
    return gpu.uploadTexture({.format = format, .width = image.width, .height = image.height},
                             std::as_bytes(std::span(image.pixels)), mipmaps);
}

} // namespace

Textures::Textures(const Gpu& gpu)
    : m_gpu(gpu),
      m_filtered(createSampler(gpu, SDL_GPU_SAMPLERADDRESSMODE_REPEAT,
                               {.mipmap_mode = SDL_GPU_SAMPLERMIPMAPMODE_LINEAR,
                                .max_anisotropy = 8,
                                .max_lod = 16,
                                .enable_anisotropy = !gpu.isSoftware()})),
      m_repeating(createSampler(gpu, SDL_GPU_SAMPLERADDRESSMODE_REPEAT, {})),
      m_clamped(createSampler(gpu, SDL_GPU_SAMPLERADDRESSMODE_CLAMP_TO_EDGE, {})),
      m_comparing(createSampler(gpu, SDL_GPU_SAMPLERADDRESSMODE_CLAMP_TO_EDGE,
                                {.compare_op = SDL_GPU_COMPAREOP_GREATER_OR_EQUAL, .enable_compare = true})),
      m_white(upload(gpu, {1, 1, {255, 255, 255, 255}}, SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM, false)),
      m_noise(upload(gpu, noiseImage(), SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM, false)) {}

Textures::Binding Textures::material(const std::shared_ptr<const Image>& image) {
    const auto& texture = m_materials.get(image, [&](const Image& source) {
        return upload(m_gpu, source, SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM_SRGB, true);
    });
    return {texture.get(), m_filtered.get()};
}

Textures::Binding Textures::overlay(const std::shared_ptr<const Image>& image) {
    if (!image) {
        return clamped(m_white.get());
    }
    const auto& texture = m_overlays.get(
        image, [&](const Image& source) { return upload(m_gpu, source, SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM, false); });
    return clamped(texture.get());
}

Textures::Binding Textures::panorama(const std::shared_ptr<const HdrImage>& image) {
    const auto& texture = m_panoramas.get(image, [&](const HdrImage& source) {
        constexpr float kLargestHalf = 65504;
        std::vector<std::uint64_t> halves;
        halves.reserve(source.pixels.size());
        for (const Vec3 color : source.pixels) {
            halves.push_back(glm::packHalf4x16(Vec4(glm::min(color, kLargestHalf), 1)));
        }
        return m_gpu.uploadTexture({SDL_GPU_TEXTUREFORMAT_R16G16B16A16_FLOAT, source.width, source.height},
                                   std::as_bytes(std::span(halves)), false);
    });
    return {texture.get(), m_repeating.get()};
}

void Textures::forgetDead() {
    m_materials.forgetDead();
    m_overlays.forgetDead();
    m_panoramas.forgetDead();
}

} // namespace kke
