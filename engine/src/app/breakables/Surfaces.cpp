#include "app/breakables/Surfaces.h"

#include <kke/core/Noise.h>

#include <cmath>

namespace kke::looks {
namespace {

/// Noise with `bumps` along each side of a square of side 1, which repeats.
float tiledNoise(Vec2 at, Vec2 bumps, std::uint32_t seed) {
    const auto sample = [&](float x, float y) { return valueNoise((at - Vec2(x, y)) * bumps, seed); };
    const Vec2 blend = glm::smoothstep(0.75f, 1.0f, at);
    return glm::mix(glm::mix(sample(0, 0), sample(1, 0), blend.x), glm::mix(sample(0, 1), sample(1, 1), blend.x),
                    blend.y);
}

float grainAt(Vec2 at) {
    const float plank = std::floor(at.x * kGrainPlanks);
    const float across = at.x * kGrainPlanks - plank;
    const auto seed = static_cast<std::uint32_t>(plank);
    const Vec2 knot = (Vec2(across, at.y) - Vec2(0.3f + 0.13f * plank, glm::fract(0.2f + 0.37f * plank))) * Vec2(7, 36);
    const float nearKnot = std::exp(-glm::dot(knot, knot));
    const Vec2 bent(glm::fract(at.x + 0.012f * tiledNoise(at, {6, 5}, seed) + 0.02f * nearKnot), at.y);
    const float streaks = 0.13f * tiledNoise(bent, {30, 3}, seed + 10) + 0.1f * tiledNoise(bent, {90, 6}, seed + 20);
    const float check = glm::smoothstep(0.62f, 0.85f, tiledNoise(bent, {70, 4}, seed + 30));
    const float edge = glm::smoothstep(0.0f, 0.07f, std::min(across, 1 - across));
    return (0.78f + streaks) * (1 - 0.4f * check) * (1 - 0.55f * nearKnot) * glm::mix(0.25f, 1.0f, edge);
}

float mottleAt(Vec2 at) {
    return 0.8f + 0.09f * tiledNoise(at, Vec2(5), 1) + 0.06f * tiledNoise(at, Vec2(17), 2) +
           0.05f * tiledNoise(at, Vec2(55), 3);
}

std::shared_ptr<const Image> paintImage(int side, float (*shadeAt)(Vec2)) {
    Image image{side, side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float shade = glm::clamp(shadeAt((Vec2(x, y) + 0.5f) / static_cast<float>(side)), 0.0f, 1.0f);
            const auto grey = static_cast<std::uint8_t>(std::lround(255 * srgbFromLinear(Vec3(shade)).x));
            image.pixels.insert(image.pixels.end(), {grey, grey, grey, 255});
        }
    }
    return std::make_shared<const Image>(std::move(image));
}

Vec4 paint(unsigned rgb, float alpha = 1) {
    return {colorFromHex(rgb), alpha};
}

} // namespace

Surface Surfaces::of(BreakMaterial material) {
    const Material clear{.alphaMode = AlphaMode::Blend, .shine = 1};
    switch (material) {
    case BreakMaterial::Wood:
        m_grain = m_grain ? m_grain : paintImage(256, grainAt);
        return {paint(0x9c7a56), Vec4(1.15f * colorFromHex(0xffd9a8), 1), 0.3f, 1, {.texture = m_grain}};
    case BreakMaterial::Stone:
        m_mottle = m_mottle ? m_mottle : paintImage(128, mottleAt);
        return {paint(0xaaa396), paint(0xc9c3b6), 0.22f, 0.4f, {.texture = m_mottle}};
    case BreakMaterial::Glass:
        return {paint(0xb5e6f2, 0.42f), paint(0xd8fff4, 0.85f), 0, 1.8f, clear};
    case BreakMaterial::Ice:
        return {paint(0xa8d8f5, 0.7f), paint(0xe8f8ff, 0.85f), 0.06f, 1.7f, clear};
    case BreakMaterial::Ceramic:
        return {paint(0x3f7fb0), paint(0xe6c3a0), 0.04f, 1.9f, {.shine = 0.7f}};
    case BreakMaterial::Iron:
        break;
    }
    return {paint(0x44484e), paint(0x9aa0a8), 0.08f, 1.8f, {.shine = 0.55f}};
}

} // namespace kke::looks
