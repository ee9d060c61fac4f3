#pragma once

#include <kke/assets/Image.h>
#include <kke/water/Seabed.h>

namespace kke {

/// The sea's tiling detail. Red and green are the slope along X and Z of ripples that run towards +Z, centred on one
/// half. Blue is the lace of foam: the share of it above any value is one minus that value. Alpha is soft blotches.
[[nodiscard]] Image rippleImage();

/// A seabed as the sea's shader reads it, with a margin of open water.
struct ShoreMap {
    static constexpr float kFarFromShore = 48; ///< m: the greatest distance that it holds.

    glm::ivec2 size{1};
    Vec2 origin{0}; ///< Where the first texel's middle lies.
    float cell = 1;
    std::vector<std::uint32_t> texels; ///< Two half floats: metres below `level`, and metres from the shore.
};

[[nodiscard]] ShoreMap shoreMap(const Seabed& seabed, float level);

} // namespace kke
