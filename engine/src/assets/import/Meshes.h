#pragma once

#include "assets/import/NodeTree.h"

#include <kke/assets/Model.h>

namespace kke::import {

/// Adds a part for each mesh of each node. `model` has its materials already, and its skeleton if it is to have one.
[[nodiscard]] Result<> readMeshes(const Source& source, const NodeTree& tree, Model& model);

} // namespace kke::import
