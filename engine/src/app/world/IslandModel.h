#pragma once

#include <kke/assets/Model.h>
#include <kke/core/TriangleMesh.h>

namespace kke::looks {

/// A ground that has edges: smooth where its triangles share corners, and bare earth where it is steep.
[[nodiscard]] ModelRef islandModel(const TriangleMesh& slab, Vec3 color);

} // namespace kke::looks
