#pragma once

#include "render/gpu/Gpu.h"
#include "render/gpu/UploadCache.h"

#include <kke/assets/Image.h>

namespace kke {

/// Pictures on the GPU, each with the sampler that suits its use.
class Textures {
public:
    using Binding = SDL_GPUTextureSamplerBinding;

    explicit Textures(const Gpu& gpu);

    /// Read as linear colour, with mipmaps, repeating.
    [[nodiscard]] Binding material(const std::shared_ptr<const Image>& image);

    /// Read as it is stored. Null gives white.
    [[nodiscard]] Binding overlay(const std::shared_ptr<const Image>& image);
    [[nodiscard]] Binding panorama(const std::shared_ptr<const HdrImage>& image);

    /// See noiseImage().
    [[nodiscard]] Binding noise() const { return {m_noise.get(), m_repeating.get()}; }

    [[nodiscard]] Binding tiled(SDL_GPUTexture* texture) const { return {texture, m_filtered.get()}; }
    [[nodiscard]] Binding clamped(SDL_GPUTexture* texture) const { return {texture, m_clamped.get()}; }
    [[nodiscard]] Binding shadow(SDL_GPUTexture* texture) const { return {texture, m_comparing.get()}; }

    void forgetDead();

private:
    const Gpu& m_gpu;
    Owned<SDL_GPUSampler> m_filtered;
    Owned<SDL_GPUSampler> m_repeating;
    Owned<SDL_GPUSampler> m_clamped;
    Owned<SDL_GPUSampler> m_comparing;
    Owned<SDL_GPUTexture> m_white;
    Owned<SDL_GPUTexture> m_noise;
    UploadCache<Image, Owned<SDL_GPUTexture>> m_materials;
    UploadCache<Image, Owned<SDL_GPUTexture>> m_overlays;
    UploadCache<HdrImage, Owned<SDL_GPUTexture>> m_panoramas;
};

} // namespace kke
