#pragma once

// A building stands upright and sinks until its lowest corner is down, so a slope under it would bury its other side.

#include "stage/Stage.h"

#include <kke/scene/GroundHeights.h>

namespace sandbox::tools {

inline constexpr float kTerraceBank = 5; ///< m round a plot in which the ground goes over to the brush's shape.

/// Reworks the change from `before` to `heights`, so that each plot rises or falls in one piece.
void keepTerraces(kke::GroundHeights& heights, const kke::GroundHeights& before, std::span<const Plot> plots);

[[nodiscard]] bool isLevel(const Plot& plot, const kke::GroundHeights& heights);

} // namespace sandbox::tools
