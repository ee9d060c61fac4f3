#pragma once

// Each writes one side of a model. Material N of the model is material N of the file, and bone N is node N.

#include "assets/export/GlbBuilder.h"

#include <kke/assets/Model.h>

#include <cstddef>
#include <optional>

namespace kke::gltf {

[[nodiscard]] Result<> addMaterials(GlbBuilder& file, const Model& model);

/// The one joint that carries a part which does not bend. Such a part needs no skin: it hangs from the joint's bone.
[[nodiscard]] std::optional<std::size_t> rigidJointOf(const Model& model, const MeshPart& part);

/// Returns the mesh's index. With `rigidJoint`, it is in the space of that joint's bone and has no weights.
std::size_t addMesh(GlbBuilder& file, const Model& model, const MeshPart& part, std::optional<std::size_t> rigidJoint);

/// The model must have a bone.
void addClip(GlbBuilder& file, const Model& model, const Clip& clip);

} // namespace kke::gltf
