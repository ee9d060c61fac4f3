#pragma once

#include "nav/BakePlan.h"

#include <span>
#include <vector>

namespace kke::nav {

/// One tile in Detour's format; empty for a tile with no floor.
using TileData = std::vector<unsigned char>;

/// The tile for each size, with `added` standing on it besides the plan's own obstacles.
[[nodiscard]] Result<std::vector<TileData>> bakeTile(const BakePlan& plan, std::size_t index,
                                                     std::span<const Obstacle> added);

} // namespace kke::nav
