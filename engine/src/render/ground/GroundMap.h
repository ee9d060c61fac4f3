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

/// The line through a stroke's points, with its corners rounded.
[[nodiscard]] std::vector<Vec2> strokeLine(const GroundPaint& stroke);

[[nodiscard]] float distanceToLine(Vec2 point, std::span<const Vec2> line);

} // namespace kke
