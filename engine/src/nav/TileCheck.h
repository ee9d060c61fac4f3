#pragma once

#include "nav/BakePlan.h"
#include "nav/TileBaker.h"

namespace kke::nav {

/// Whether a tile from a file has every count, index and point in its range, and convex polygons that fit together.
/// Detour trusts them all. An empty tile is sound.
[[nodiscard]] bool isSound(const TileData& data, const BakePlan& plan, std::size_t tile);

} // namespace kke::nav
