#pragma once

// Lines and bands that lie on the ground's hills and hollows.

#include "edit/Item.h"

#include <kke/camera/Camera.h>
#include <kke/render/DrawList.h>

namespace sandbox {

/// Moves things a little along their line of sight, so that they show over the surface that they lie on.
[[nodiscard]] kke::Mat4 towardsEye(const kke::Camera& camera);

/// Lines round `focus`, wider apart from farther away, and the ground's edge.
void drawGrid(kke::DrawList& draws, const kke::Ground& ground, const kke::Camera& camera, kke::Vec3 focus);

/// The radius of a herd or a place, the spawn's heading, or the spot under a light. `strength` is 0..1.
void drawMarkerBase(kke::DrawList& draws, const Item& marker, const kke::GroundHeights& heights,
                    const kke::Camera& camera, float strength);

} // namespace sandbox
