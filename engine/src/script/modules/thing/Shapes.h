#pragma once

#include "script/modules/thing/Arguments.h"

namespace kke::script::thing {

/// `physics.box` and `physics.sphere`.
[[nodiscard]] Functions shapeFunctions(ScriptHost& host, Things& things);

} // namespace kke::script::thing
