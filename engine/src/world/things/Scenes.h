#pragma once

// What a level becomes in a world: colliders, and a thing for each object that is named, tagged or breakable.

#include <kke/world/World.h>

namespace kke::things {

/// Fills in `scene.things` and `scene.colliders`. `given` is the colliders that the game has added, or empty.
/// After a failure, take out what it did add.
[[nodiscard]] Result<> bringIn(WorldScene& scene, std::span<const BodyId> given, Things& things,
                               BreakableThings& breakables, RigidWorld& physics);

void takeOut(const WorldScene& scene, Things& things, BreakableThings& breakables, RigidWorld& physics);

[[nodiscard]] Result<NavGeometry> navGeometry(const World& world, const NavMeshSettings& walker, Workers& workers);

} // namespace kke::things
