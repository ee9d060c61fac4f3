#pragma once

#include <kke/render/DrawList.h>

namespace kke {

/// The metres that the map covers: the ground and a bare margin, which a sampler repeats out to the horizon.
[[nodiscard]] Vec2 groundMapSize(const Ground& ground);

/// 0..1: how much the ground looks like grass, judged by its colour.
[[nodiscard]] float grassiness(const Ground& ground);

/// A greyish green, such as the default, would read as swamp under a blue sky. Grass is deepened to a living green.
[[nodiscard]] Vec3 turfColor(const Ground& ground);

/// What lies where on the ground, seen from above. Red is path, green mud and blue straw, each with its edge at one
/// half. Alpha is 1 in the open, and falls toward 0 at the foot of what stands there.
[[nodiscard]] Image paintGroundMap(const GroundLook& look);

/// Texels, both ends included.
struct TexelRange {
    glm::ivec2 low{0};
    glm::ivec2 high{-1};

    [[nodiscard]] bool empty() const { return high.x < low.x; }
};

/// Paints afresh what lies in `areas`, on the map of a ground of the same size. It returns a range round all of that.
TexelRange repaintGroundMap(Image& map, const GroundLook& look, std::span<const Bounds> areas);

/// Round all that a piece of a stroke's line, or a footprint, can mark.
[[nodiscard]] Bounds areaOfStroke(std::span<const Vec2> line, float width);
[[nodiscard]] Bounds areaOfFootprint(std::span<const Vec2> outline);

/// The line through a stroke's points, with its corners rounded.
[[nodiscard]] std::vector<Vec2> strokeLine(const GroundPaint& stroke);

[[nodiscard]] float distanceToLine(Vec2 point, std::span<const Vec2> line);

} // namespace kke
