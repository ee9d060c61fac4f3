#pragma once

#include "world/solids/Solid.h"

#include <kke/world/Level.h>

namespace kke::solids {

/// The ground and every instance, in the level's space. Each model is measured once for each scale that it has.
[[nodiscard]] Solid measureLevel(const SceneFile& scene, std::span<const LevelInstance> instances,
                                 const NavMeshSettings& walker, Workers& workers);

} // namespace kke::solids
