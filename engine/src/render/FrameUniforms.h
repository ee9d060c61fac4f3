#pragma once

#include "render/DrawListContents.h"
#include "render/ViewGeometry.h"

namespace kke {

/// What every shader of a view knows. shaders/frame.glsl declares the same, and says what each field holds.
struct FrameUniforms {
    static constexpr std::size_t kMaxLights = 64;
    static constexpr int kLightStrips = 32;

    Mat4 viewProjection;
    Mat4 toLight;
    std::array<Vec4, ShadowCascades::kMost> cascades;
    Vec4 shadowMap;
    Vec4 camera;
    Vec4 forward;
    Vec4 right;
    Vec4 up;
    Vec4 towardSun;
    Vec4 sunLight;
    Vec4 towardFill;
    Vec4 fillLight;
    Vec4 skyLight;
    Vec4 groundLight;
    Vec4 zenith;
    Vec4 horizon;
    Vec4 towardDisc;
    Vec4 discColor;
    Vec4 sky;
    Vec4 cloudLit;
    Vec4 cloudShade;
    Vec4 fog;
    Vec4 fogColor;
    Vec4 slope;
    Vec4 offset;
    Vec4 power;
    Vec4 wind;
    Vec4 groundColor;
    Vec4 groundMap;
    Vec4 lightArea;
    std::array<glm::uvec4, kLightStrips> lightStrips;
    std::array<Vec4, kMaxLights> lightPlaces;
    std::array<Vec4, kMaxLights> lightColors;
};

static_assert(sizeof(FrameUniforms) <= 4096, "SDL shows a shader no more of a uniform buffer");

/// The way to the sun as it lights the scene: never from below the horizon.
[[nodiscard]] Vec3 towardSunLight(const Mood& mood);

[[nodiscard]] FrameUniforms frameUniforms(const DrawListContents& draws, const ViewGeometry& view,
                                          const ShadowCascades& shadows, const QualityProfile& profile);

} // namespace kke
