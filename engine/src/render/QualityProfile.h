#pragma once

#include <kke/render/Renderer.h>

#include <array>

namespace kke {

enum class Shading {
    Quick, ///< Plain models are lit at their vertices. It needs exactly two cascades.
    Plain,
    Fine, ///< Soft shadows, and detail on the ground.
};

struct SeaProfile {
    int patchCells;     ///< Along the side of a patch of its mesh. Even.
    float ringWidth;    ///< Patches across each ring of the mesh, above 3.
    int foamPixels;     ///< Along the side of each window of the foam map.
    float glimpseScale; ///< Of the pictures of what lies below and what is mirrored, against the view.
};

struct QualityProfile {
    float renderScale;
    int mostRows;      ///< A larger picture is drawn at this height and stretched.
    bool multisampled; ///< Four samples a pixel. Without them, edges are smoothed after drawing.
    Shading shading;

    int cascades;
    int cascadePixels;
    float shadowDistance; ///< m

    float detailPixels;  ///< How far, on screen, a simplified model may stray.
    float coverDistance; ///< m to the last tuft.
    float coverDensity;  ///< 0..1

    SeaProfile sea;
};

[[nodiscard]] constexpr QualityProfile profileOf(Quality quality) {
    constexpr std::array<QualityProfile, 3> kProfiles{{
        {0.6f, 480, false, Shading::Quick, 2, 640, 50, 1.5f, 20, 0.4f, {8, 4, 256, 0}},
        {1, 1440, true, Shading::Plain, 3, 1280, 90, 1.0f, 34, 0.6f, {16, 4, 512, 0.35f}},
        {1, 4320, true, Shading::Fine, 4, 2048, 150, 0.6f, 52, 1, {16, 5, 1024, 0.5f}},
    }};
    return kProfiles[static_cast<std::size_t>(quality)];
}

} // namespace kke
