#pragma once

#include "script/modules/thing/Arguments.h"

namespace kke::script::thing {

/// The `physics` functions that read and change bodies.
[[nodiscard]] Functions bodyFunctions(World& world);

} // namespace kke::script::thing
