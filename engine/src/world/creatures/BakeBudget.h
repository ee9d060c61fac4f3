#pragma once

// Keeps a bake to a few seconds, whatever a script has built or asked for.

#include <kke/nav/NavMesh.h>

namespace kke::fauna {

/// The default settings, with cells made as much coarser as a wide level needs.
[[nodiscard]] NavMeshSettings settingsThatSuit(const NavGeometry& geometry);

[[nodiscard]] Result<> checkBakeSize(const NavGeometry& geometry, const NavMeshSettings& settings);

} // namespace kke::fauna
