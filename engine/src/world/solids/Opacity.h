#pragma once

#include "world/solids/Patches.h"

#include <kke/assets/Model.h>

#include <vector>

namespace kke::solids {

/// For each triangle of a part, whether its material lets sight through: glass, or a card of wire or leaves.
void appendClearTriangles(const Model& model, const MeshPart& part, std::vector<bool>& clear);

/// Whether a walker sees through a patch, judged by how many holes its broad side has below `height`.
/// `clear` has an entry for each triangle of `mesh`.
[[nodiscard]] bool isSeeThrough(const Patch& patch, const Columns& columns, const TriangleMesh& mesh,
                                const std::vector<bool>& clear, float height);

} // namespace kke::solids
