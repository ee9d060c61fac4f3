#pragma once

// A building stands upright and sinks until its lowest corner is down, so a slope under it would bury its other side.

#include "stage/Stage.h"

#include <kke/scene/GroundHeights.h>

namespace sandbox::tools {

/// Reworks the change from `before` to `heights`, which lies within `area`, so that each plot rises or falls in one
/// piece with those that it touches. With `onlyLevel`, a plot that sloped before is left to the brush.
void keepTerraces(kke::GroundHeights& heights, const kke::GroundHeights& before, const Stage& stage,
                  const kke::Bounds& area, bool onlyLevel);

} // namespace sandbox::tools
