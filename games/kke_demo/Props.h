#pragma once

// Loose crates and balls.

#include "CoursePlan.h"

#include <kke/assets/AssetCatalog.h>
#include <kke/physics/RigidWorld.h>

namespace parkour {

struct Prop {
    kke::BodyId body; ///< Its origin is the middle of the model's bounds.
    kke::ModelRef model;
    float volume = 0; ///< m3
};

[[nodiscard]] kke::Result<std::vector<Prop>> addProps(const CoursePlan& plan, kke::AssetCatalog& catalog,
                                                      kke::RigidWorld& world);

/// Before each step: water lifts and slows what is in it.
[[nodiscard]] kke::Result<> floatProps(std::span<const Prop> props, const CoursePlan& plan, kke::RigidWorld& world);

} // namespace parkour
