#pragma once

#include "render/ViewGeometry.h"
#include "render/gpu/VertexFormats.h"

#include <kke/water/OceanWaves.h>

#include <vector>

namespace kke {

/// The sea's mesh for one view: square patches in rings, each ring with cells twice as wide as the one inside it.
/// Every vertex has a fixed place on the water, so nothing swims, and towards a ring's rim its odd vertices slide onto
/// the even ones, so nothing pops or cracks (Filip Strugar's CDLOD).
class OceanGrid {
public:
    static constexpr float kExactDistance = 30; ///< m within which the surface is that of OceanWaves::height().

    OceanGrid(const OceanWaves& waves, const ViewGeometry& view, const QualityProfile& profile);

    /// The patches that the view sees out to `horizon` metres, nearest first.
    [[nodiscard]] std::vector<SeaQuad> patches(float horizon) const;

    /// The farthest, in metres, that water moves sideways from its resting place.
    [[nodiscard]] float sway() const { return m_sway.x; }

    /// For ocean.glsl's `grid`.
    [[nodiscard]] Vec4 uniform() const;

    /// The triangles of a patch. A vertex's number is its row times 256, plus its column.
    [[nodiscard]] static std::vector<std::uint32_t> patchIndices(int cells);

private:
    void gather(Vec2 corner, float side, float horizon, std::vector<SeaQuad>& out) const;
    [[nodiscard]] float distanceTo(Vec2 corner, float side) const;
    [[nodiscard]] bool isSeen(Vec2 corner, float side) const;

    /// m from the camera at which patches of this side have become like those of twice the side, and over how many.
    [[nodiscard]] float rim(float side) const;
    [[nodiscard]] float blendWidth(float side) const;

    const ViewGeometry& m_view;
    float m_level;
    float m_cells;        ///< Along a patch's side.
    float m_ringWidth;    ///< In patches.
    Vec3 m_sway{0};       ///< The farthest that water moves from its resting place.
    float m_smallest = 0; ///< m along the side of the nearest patches.
    float m_exact = 0;    ///< m out to which no wave fades and no vertex slides.
    float m_eyeHeight = 0;
};

} // namespace kke
