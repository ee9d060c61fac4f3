#pragma once

#include "FarmPlan.h"

#include <kke/scene/SceneFile.h>

namespace farm {

/// Makes the herds add up to `animals`. For fewer than the plan has, it thins them all. For more, it rings the farm
/// with the plan's paddocks, a herd in each, and moves the ground's edge and the scenery beyond it outward.
[[nodiscard]] kke::Result<> growFarm(FarmPlan& plan, kke::SceneFile& scene, int animals);

} // namespace farm
