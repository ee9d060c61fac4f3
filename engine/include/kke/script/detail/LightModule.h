#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/world/World.h>

namespace kke::script {

/// `light`. Both must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> lightModule(ScriptHost& host, World& world);

} // namespace kke::script
