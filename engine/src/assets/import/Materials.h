#pragma once

#include "assets/import/Source.h"

namespace kke::import {

/// Fills the model's materials, in the order of the file's, and `file.pictures`.
void readMaterials(const Source& source, ImportedFile& file);

/// How a material's picture lies on a mesh.
struct UvMapping {
    unsigned set = 0; ///< Which of the mesh's sets of coordinates it uses.
    Mat3 matrix{1};   ///< From Assimp's coordinates, which start at the bottom left, to the engine's.
};

[[nodiscard]] UvMapping uvMappingOf(const aiMaterial& material, Format format);

} // namespace kke::import
