#pragma once

#include "script/modules/thing/Arguments.h"

namespace kke::script::thing {

[[nodiscard]] Parameters lookFields(); ///< All that readLook() reads.
[[nodiscard]] ThingLook readLook(const ScriptValue& options, LookShape shape, Vec3 size);

/// `physics.box` and `physics.sphere`.
[[nodiscard]] Functions shapeFunctions(ScriptHost& host, Things& things);

} // namespace kke::script::thing
