#pragma once

#include "assets/import/NodeTree.h"

#include <kke/assets/Model.h>

#include <vector>

namespace kke::import {

/// From the space of the meshes of node `bone` to model space: in the bind pose if they have a skin, or else at rest.
[[nodiscard]] Mat4 bindSpace(const Source& source, const NodeTree& tree, int bone);

/// The four strongest weights of each vertex, adding up to 1, for vertices that `toModel` has moved. A vertex with
/// none follows `bone`. The joints that they need are added to `joints`.
[[nodiscard]] std::vector<SkinWeights> readWeights(const aiMesh& mesh, const NodeTree& tree, int bone,
                                                   const Mat4& toModel, std::vector<SkinJoint>& joints);

} // namespace kke::import
