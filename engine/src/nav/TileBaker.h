#pragma once

#include "nav/BakePlan.h"

#include <vector>

namespace kke::nav {

/// One tile in Detour's format; empty for a tile with no floor.
using TileData = std::vector<unsigned char>;

[[nodiscard]] Result<TileData> bakeTile(const BakePlan& plan, int column, int row);

} // namespace kke::nav
