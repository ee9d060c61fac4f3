#pragma once

#include <kke/physics/RigidWorld.h>
#include <kke/world/Level.h>

namespace kke {

/// What messages call it.
[[nodiscard]] std::string labelOf(const Level& level);

/// The body of each instance, and last that of the ground. The shape is empty where there is none.
[[nodiscard]] Result<std::vector<BodySettings>> collidersOf(const Level& level);

/// Adds those that have a shape, all or none, and gives an entry for each of `bodies`.
[[nodiscard]] Result<std::vector<BodyId>> addColliders(const Level& level, std::span<const BodySettings> bodies,
                                                       RigidWorld& world);

} // namespace kke
