#pragma once

// The little that breakables need of Jolt beyond what a RigidWorld offers.

#include <kke/physics/RigidWorld.h>

namespace kke::breaking {

/// Makes a static body the union of `parts`, of which there is at least one. It keeps its handle.
void reshape(RigidWorld& world, BodyId body, std::span<const CollisionShape> parts);

/// m, of the largest ball that fits in a body.
[[nodiscard]] float innerRadius(RigidWorld& world, BodyId body);

[[nodiscard]] Vec3 gravityOf(RigidWorld& world);

} // namespace kke::breaking
