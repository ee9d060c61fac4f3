#pragma once

#include "nav/TileBaker.h"

#include <string>
#include <string_view>
#include <vector>

namespace kke::nav {

/// What a bake makes, and what a navmesh file holds.
struct BakedMesh {
    NavMeshSettings settings;
    Vec3 origin{0};
    std::vector<TileData> tiles; ///< None is empty.

    [[nodiscard]] std::string encode() const;
    [[nodiscard]] static Result<BakedMesh> decode(std::string_view bytes);
};

} // namespace kke::nav
