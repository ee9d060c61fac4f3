#pragma once

// A Maya joint is moved by its parent's scale but not stretched by it ("segment scale compensate"), which Assimp
// ignores. Where the parent is ever scaled, the joint gets a bone above it that undoes that scale.

#include "assets/import/NodeTree.h"

#include <kke/anim/Clip.h>

namespace kke::import {

/// If `node` needs it, appends the bone that undoes the scale of `parent` and corrects `local` to go below it.
/// Returns the bone to hang `node` from.
[[nodiscard]] int compensateScale(const Source& source, const aiNode& node, int parent, Mat4& local, NodeTree& tree);

/// Does the same to a clip whose tracks are still the file's.
void compensateScale(const NodeTree& tree, Clip& clip);

} // namespace kke::import
