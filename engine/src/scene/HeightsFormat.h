#pragma once

// `ground.heights` of a scene file. A row of a tile is one text, so that it is one line of a diff and one value of the
// million that a file may hold.

#include <kke/core/DataReader.h>
#include <kke/scene/GroundHeights.h>

namespace kke {

[[nodiscard]] GroundHeights readHeights(const DataNode& node);

/// The value of `tiles`: each tile's rows, under the key "X,Z".
[[nodiscard]] Value writeHeightTiles(const GroundHeights& heights);

} // namespace kke
