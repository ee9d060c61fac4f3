#include "render/ocean/FoamMap.h"

#include <algorithm>

namespace kke {
namespace {

constexpr std::array<float, FoamMap::kWindows> kHalfSides{64, 256, 1024}; ///< m

/// ocean_foam.glsl reads the first window that holds a point, and blends in the next beyond this share.
constexpr float kWindowCore = 0.8f;

FoamMark collarOf(const HullOutline& hull, const OceanLook& ocean) {
    const Vec3 middle(hull.matrix[3]);
    const Mat3 axes(hull.matrix);
    const Vec3 half = hull.size / 2.0f;
    const float upright =
        std::abs(axes[0].y) * half.x + std::abs(axes[1].y) * half.y + std::abs(axes[2].y) * half.z; // Half its height.
    const float clear = std::abs(middle.y - ocean.waves.height(onGround(middle), ocean.seconds)) - upright;
    const float beam = glm::length(axes[0]) * hull.size.x;
    const float collar = 0.7f + 0.3f * beam;
    return {.middle = onGround(middle),
            .forward = onGround(normalizeOr(atHeight(onGround(axes[2])), {0, 0, 1})),
            .half = Vec2(beam / 2, std::max(glm::length(onGround(axes[2])) * half.z, beam / 2)) + collar,
            .strength = hull.foam * (1 - glm::smoothstep(0.0f, 1.0f, clear)), // None when it is sunk, or in the air.
            .hollow = 0,
            .collar = collar};
}

} // namespace

std::vector<FoamMark> foamMarks(const DrawListContents& draws) {
    std::vector<FoamMark> marks;
    marks.reserve(draws.foam.size() + draws.hulls.size());
    for (const Foam& foam : draws.foam) {
        marks.push_back({foam.position, {0, 1}, Vec2(foam.size / 2), foam.strength, foam.hollow, 0});
    }
    for (const HullOutline& hull : draws.hulls) {
        marks.push_back(collarOf(hull, *draws.ocean));
    }
    std::erase_if(marks, [](const FoamMark& mark) {
        return !(mark.strength > 0 && mark.half.x > mark.collar &&
                 std::isfinite(mark.middle.x + mark.middle.y + mark.half.x + mark.half.y + mark.hollow));
    });
    std::ranges::stable_sort(marks, {}, &FoamMark::strength);
    return marks;
}

FoamMap::FoamMap(const ViewGeometry& view, float level, int pixels) : m_pixels(static_cast<float>(pixels)) {
    const float above = std::abs(view.camera.position.y - level);
    for (int i = 0; i < kWindows; ++i) {
        const float texel = 2 * kHalfSides[i] / m_pixels;
        const Vec2 middle = onGround(view.camera.position) +
                            onGround(view.forward) * std::min(kHalfSides[i] * 0.6f + above, kHalfSides[i]);
        m_windows[i] = Vec4(glm::round(middle / texel) * texel, 1 / kHalfSides[i], 0);
    }
}

void FoamMap::place(std::span<const FoamMark> marks, int index, std::vector<SeaQuad>& out) const {
    const auto outward = [&](const FoamMark& mark, int which, float margin) {
        const Vec2 offset = glm::abs(mark.middle - Vec2(m_windows[which]));
        return (std::max(offset.x, offset.y) + margin) * m_windows[which].z;
    };
    const Vec4 window = m_windows[index];
    const float texel = 2 / (window.z * m_pixels);
    for (const FoamMark& mark : marks) {
        const float radius = glm::length(mark.half) + 2 * texel;
        if (outward(mark, index, -radius) > 1 || (index > 0 && outward(mark, index - 1, radius) < kWindowCore)) {
            continue;
        }
        // A mark that could slip between texels is spread wider and thinner.
        const Vec2 half = glm::max(mark.half, 1.3f * texel);
        const float strength = std::min(mark.strength, 1.0f) * std::sqrt(mark.half.x / half.x);
        const float hollow = std::clamp(mark.hollow, 0.0f, std::max(1 - 3 * texel / half.x, 0.0f));
        out.push_back({.place = Vec4((mark.middle - Vec2(window)) * window.z, mark.forward * window.z),
                       .shape = Vec4(half, mark.collar + half.x - mark.half.x, mark.collar > 0 ? 1 : 0),
                       .style = Vec4(strength, hollow, index, 0)});
    }
}

} // namespace kke
