#pragma once

#include <kke/core/TriangleMesh.h>
#include <kke/scene/GroundHeights.h>

namespace farm {

/// Lays marks whose Y counts from the ground over its hills, cut small enough to follow them.
[[nodiscard]] kke::TriangleMesh draped(const kke::TriangleMesh& marks, const kke::GroundHeights& ground);

} // namespace farm
