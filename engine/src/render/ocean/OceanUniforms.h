#pragma once

#include "render/FrameUniforms.h"
#include "render/ocean/FoamMap.h"

namespace kke {

/// What the sea's shaders know of a view. shaders/ocean.glsl declares the same, and says what each field holds.
struct OceanUniforms {
    static constexpr std::size_t kMaxDryHulls = 16;

    struct FourWaves {
        Vec4 turnsX;
        Vec4 turnsZ;
        Vec4 phase;
        Vec4 perMeter;
        Vec4 amplitude;
        Vec4 sidewaysX;
        Vec4 sidewaysZ;
        Vec4 slopeX;
        Vec4 slopeZ;
        Vec4 crest;
        Vec4 trailSine;
        Vec4 trailCosine;
    };

    std::array<FourWaves, OceanWaves::kWaveCount / 4> waves;
    Vec4 grid;
    Vec4 water;
    Vec4 deepColor;
    Vec4 shallowColor;
    Vec4 wind;
    Vec4 screen;
    Vec4 shoreMap;
    Vec4 shore;
    std::array<Vec4, 4> rippleAxes;
    std::array<Vec4, 4> rippleShifts;
    std::array<Vec4, FoamMap::kWindows> foamWindows;
    std::array<glm::mat3x4, kMaxDryHulls> dryHulls;
};

/// All but the grid, the maps and the hulls.
[[nodiscard]] OceanUniforms oceanUniforms(const DrawListContents& draws, const ViewGeometry& view);

/// Over the sea the air is clearer and the horizon farther than a mood gives the land. Under it, all is murk.
void setSeaAir(FrameUniforms& out, const DrawListContents& draws);

} // namespace kke
