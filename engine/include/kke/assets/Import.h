#pragma once

// Models from other programs' files.
//
//     auto breeds = importModel("Dogs.fbx", log);
//     auto dog = keepParts(*breeds, "GermanShepherd_");
//     KKE_TRY(appendClip(*dog, *importModel("Walking.fbx", log), "walk"));

#include <kke/assets/Model.h>
#include <kke/core/Log.h>

#include <string>
#include <string_view>

namespace kke {

/// Reads an FBX, glTF, GLB or OBJ file into metres with Y up. A file with clips and no mesh gives a model with no
/// vertices. A texture that cannot be read is a warning and an entry of `Model::missingTextures`.
[[nodiscard]] Result<Model> importModel(const Path& path, Log& log);

/// How many bones the skin is bound to: the count that a modelling program shows. The skeleton may have more.
[[nodiscard]] std::size_t skinBoneCount(const Model& model);

/// A copy with only the parts whose material's name starts with `materialPrefix`. It is an error when none does.
[[nodiscard]] Result<Model> keepParts(const Model& model, std::string_view materialPrefix);

/// Copies the longest clip of `source` onto the bones of `model` that have the same names, and calls it `name`,
/// replacing any clip of that name. Other bones stay at rest. It is an error when the clip moves no bone of `model`.
[[nodiscard]] Result<> appendClip(Model& model, const Model& source, std::string name);

} // namespace kke
