#pragma once

#include <kke/core/TriangleMesh.h>
#include <kke/scene/Ground.h>

#include <set>

namespace kke {

/// The blocks that hold any height but 0. A block is the 16 by 16 squares that start at a tile's first point, so its
/// far edges are the next tiles' near ones.
[[nodiscard]] std::set<GroundHeights::TilePlace> sculptedBlocks(const GroundHeights& heights);

/// Round the ground's top; empty when there is no ground.
[[nodiscard]] Bounds groundBounds(const Ground& ground);

/// Whether the top is at y = 0 all over.
[[nodiscard]] bool isLevel(const Ground& ground);

/// The ground's top, within its size. Level stretches take few triangles, and neighbours share their corners.
[[nodiscard]] TriangleMesh groundTop(const Ground& ground);

/// The same with sides, and a bottom `thickness` m below its lowest point.
[[nodiscard]] TriangleMesh groundSlab(const Ground& ground, float thickness);

} // namespace kke
