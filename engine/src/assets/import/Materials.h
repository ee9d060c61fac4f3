#pragma once

#include "assets/import/Importer.h"
#include "assets/import/Source.h"

namespace kke::import {

/// Fills `model.materials`, in the order of the file's, and `model.missingTextures`.
void readMaterials(const Source& source, TextureCache& textures, Log& log, Model& model);

/// Which of a mesh's sets of texture coordinates the material's picture uses.
[[nodiscard]] unsigned uvSetOf(const aiMaterial& material);

} // namespace kke::import
