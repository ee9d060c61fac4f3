#pragma once

#include <kke/render/Renderer.h>

#include <array>

namespace kke {

struct QualityProfile {
    float renderScale;
    int mostRows;      ///< A larger picture is drawn at this height and stretched.
    bool multisampled; ///< Four samples a pixel. Without them, edges are smoothed after drawing.
    bool fine;         ///< Shaders with soft shadows and detailed ground and clouds.

    int cascades;
    int cascadePixels;
    float shadowDistance; ///< m

    float detailPixels;  ///< How far, on screen, a simplified model may stray.
    float coverDistance; ///< m to the last tuft.
    float coverDensity;  ///< 0..1
};

[[nodiscard]] constexpr QualityProfile profileOf(Quality quality) {
    constexpr std::array<QualityProfile, 3> kProfiles{{
        {0.67f, 540, false, false, 2, 640, 55, 1.5f, 20, 0.3f},
        {1, 1440, true, false, 3, 1280, 90, 1.0f, 34, 0.6f},
        {1, 4320, true, true, 4, 2048, 150, 0.6f, 52, 1},
    }};
    return kProfiles[static_cast<std::size_t>(quality)];
}

} // namespace kke
