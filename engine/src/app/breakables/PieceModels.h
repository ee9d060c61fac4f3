#pragma once

#include "app/breakables/Surfaces.h"

#include <kke/physics/Fracture.h>

namespace kke::looks {

/// All that has not come loose, in the breakable's own space.
[[nodiscard]] ModelRef standingModel(const BreakableLook& look, const Surface& surface);

/// The loose pieces where they were cut, with a joint for every piece of the fracture.
[[nodiscard]] ModelRef debrisModel(const BreakableLook& look, const Surface& surface);

} // namespace kke::looks
