#include "render/ocean/OceanGrid.h"

#include <algorithm>
#include <numbers>

namespace kke {
namespace {

constexpr float kMaxSag = 0.013f;       ///< m between a flat cell and the curve of the sharpest possible crest.
constexpr float kFinestCell = 0.1875f;  ///< m
constexpr float kFarthestCamera = 1e6f; ///< m. Much farther out, a float cannot tell one patch from the next.

} // namespace

OceanGrid::OceanGrid(const OceanWaves& waves, const ViewGeometry& view, const QualityProfile& profile)
    : m_view(view),
      m_level(waves.settings().level),
      m_cells(static_cast<float>(profile.sea.patchCells)),
      m_ringWidth(profile.sea.ringWidth) {
    float curvature = 1e-6f;
    for (const GerstnerWave& wave : waves.waves()) {
        m_sway += Vec3(wave.sideways, wave.amplitude, wave.sideways);
        curvature += wave.amplitude * wave.wavenumber * wave.wavenumber;
    }
    // A chord sags by its length squared times the curvature, over 8. Whole sixteenths keep every vertex exact.
    const float cell = std::floor(std::sqrt(4 * kMaxSag / curvature) * 16) / 16;
    m_smallest = std::clamp(cell, kFinestCell, 1.0f) * m_cells;
    m_exact = kExactDistance + m_sway.x + 1;
    m_eyeHeight = std::max(std::abs(view.camera.position.y - m_level) - m_sway.y, 0.0f);
}

// A patch can reach past its ring's rim by the diagonal of its parent. The next ring must not have begun to slide
// there.
float OceanGrid::blendWidth(float side) const {
    return (m_ringWidth - 2 * std::numbers::sqrt2_v<float>) / 2 * side;
}

float OceanGrid::rim(float side) const {
    return m_exact + blendWidth(m_smallest) + m_ringWidth * (side - m_smallest);
}

float OceanGrid::distanceTo(Vec2 corner, float side) const {
    const Vec2 eye = onGround(m_view.camera.position);
    return glm::length(Vec3(glm::clamp(eye, corner, corner + side) - eye, m_eyeHeight));
}

bool OceanGrid::isSeen(Vec2 corner, float side) const {
    const Vec3 middle = atHeight(corner + side / 2, m_level);
    const Vec3 half = Vec3(side / 2, 0, side / 2) + m_sway;
    return std::ranges::all_of(std::span(m_view.planes).first<4>(), [&](Vec4 plane) { // Not the far plane.
        return glm::dot(Vec3(plane), middle) + plane.w >= -glm::dot(glm::abs(Vec3(plane)), half);
    });
}

void OceanGrid::gather(Vec2 corner, float side, float horizon, std::vector<SeaQuad>& out) const {
    const float distance = distanceTo(corner, side);
    if (!(distance < horizon) || !isSeen(corner, side)) {
        return;
    }
    if (side > m_smallest && distance < rim(side / 2)) {
        for (const Vec2 quarter : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
            gather(corner + quarter * (side / 2), side / 2, horizon, out);
        }
        return;
    }
    out.push_back(
        {.place = Vec4(corner, side / m_cells, side), .shape = Vec4(rim(side), blendWidth(side), distance, 0)});
}

std::vector<SeaQuad> OceanGrid::patches(float horizon) const {
    if (!(glm::length(m_view.camera.position) < kFarthestCamera)) {
        return {};
    }
    float side = m_smallest;
    while (side < horizon) {
        side *= 2;
    }
    std::vector<SeaQuad> out;
    const Vec2 home = glm::floor(onGround(m_view.camera.position) / side);
    for (int i = 0; i < 9; ++i) {
        gather((home + Vec2(glm::ivec2(i % 3 - 1, i / 3 - 1))) * side, side, horizon, out);
    }
    std::ranges::stable_sort(out, {}, [](const SeaQuad& patch) { return patch.shape.z; });
    return out;
}

Vec4 OceanGrid::uniform() const {
    return {m_exact, 2 / (m_ringWidth * m_cells), m_eyeHeight, m_sway.y};
}

std::vector<std::uint32_t> OceanGrid::patchIndices(int cells) {
    constexpr std::uint32_t kRow = 256;
    std::vector<std::uint32_t> indices;
    for (int i = 0; i < cells * cells; ++i) {
        const std::uint32_t first = i / cells * kRow + i % cells;
        indices.insert(indices.end(), {first, first + kRow, first + kRow + 1, first, first + kRow + 1, first + 1});
    }
    return indices;
}

} // namespace kke
