#pragma once

// Keeps bodies on a level.
//
//     KKE_TRY(addGroundWalls(level.scene().ground, physics));

#include <kke/core/Result.h>
#include <kke/scene/Ground.h>

namespace kke {

class RigidWorld;

/// A ground is drawn out to the horizon, so nothing shows where it ends. This stands unseen walls there, which stop
/// bodies but not sight. With no ground it does nothing.
[[nodiscard]] Result<> addGroundWalls(const Ground& ground, RigidWorld& world);

} // namespace kke
