#pragma once

// Models from other programs' files. Character.h changes them once they are read.
//
//     const Result<Model> knight = importModel("Knight.fbx", log);

#include <kke/assets/Model.h>
#include <kke/core/Log.h>

namespace kke {

/// Reads an FBX, glTF, GLB or OBJ file into metres with Y up. A file with clips and no mesh gives a model with no
/// vertices. A texture that cannot be read is a warning and an entry of `Model::missingTextures`.
[[nodiscard]] Result<Model> importModel(const Path& path, Log& log);

/// How many bones the skin is bound to: the count that a modelling program shows. The skeleton may have more.
[[nodiscard]] std::size_t skinBoneCount(const Model& model);

} // namespace kke
