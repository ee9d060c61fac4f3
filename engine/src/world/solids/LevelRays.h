#pragma once

#include "world/solids/LevelSolids.h"

#include <kke/core/RayCast.h>

#include <cstddef>

namespace kke::solids {

/// Rays are quickest against one mesh, so a level of up to `mostMerged` triangles becomes one. A larger level keeps
/// each solid's triangles once, and takes the ray into the space of each instance that it passes.
[[nodiscard]] Result<RayCaster> makeRayCaster(const LevelSolids& level, Workers& workers,
                                              std::size_t mostMerged = 250'000);

} // namespace kke::solids
