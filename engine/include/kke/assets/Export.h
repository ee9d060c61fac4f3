#pragma once

// Models for other programs.
//
//     KKE_TRY(exportGlb(*catalog.load({.name = "cat"}).model, "cat.glb"));

#include <kke/assets/Model.h>
#include <kke/core/Result.h>

namespace kke {

/// Writes one binary glTF 2.0 file, all or nothing, with the model's materials, textures, vertex colours, skeleton
/// and clips. docs/tool.md says what glTF has no place for.
[[nodiscard]] Result<> exportGlb(const Model& model, const Path& path);

} // namespace kke
