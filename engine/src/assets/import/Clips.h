#pragma once

#include "assets/import/NodeTree.h"

#include <kke/anim/Clip.h>

#include <vector>

namespace kke::import {

[[nodiscard]] Result<std::vector<Clip>> readClips(const Source& source, const NodeTree& tree);

} // namespace kke::import
