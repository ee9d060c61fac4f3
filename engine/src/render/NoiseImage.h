#pragma once

#include <kke/assets/Image.h>

namespace kke {

/// The tiling noise behind clouds and ground. Red is the shape of clouds and green their puffs; blue and alpha
/// are two unrelated patterns of soft blotches. Each is centred on one half. The first call makes it.
[[nodiscard]] const Image& noiseImage();

/// What a shader reads from `image` with linear filtering, each channel in 0..1.
[[nodiscard]] Vec4 sampleRepeating(const Image& image, Vec2 uv);

} // namespace kke
