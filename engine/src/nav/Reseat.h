#pragma once

#include "nav/MeshState.h"

#include <DetourNavMeshQuery.h>

namespace kke::nav {

/// The nearest point of `surface` that no wall hides from `position`; false when there is none within 16 m.
/// An obstacle that `position` lies in hides nothing.
[[nodiscard]] NavPoint findSeat(const MeshState& mesh, const NavSurface& surface, const dtNavMeshQuery& detour,
                                Vec3 position);

} // namespace kke::nav
