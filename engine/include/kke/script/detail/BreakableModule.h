#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/world/World.h>

namespace kke::script {

/// `breakable` and the Break event. Both must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> breakableModule(ScriptHost& host, World& world);

} // namespace kke::script
