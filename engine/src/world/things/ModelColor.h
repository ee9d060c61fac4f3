#pragma once

#include <kke/assets/Model.h>

namespace kke::things {

/// The linear colour that most of a model shows near a point of its space.
[[nodiscard]] Vec3 colorNear(const Model& model, Vec3 point);

} // namespace kke::things
