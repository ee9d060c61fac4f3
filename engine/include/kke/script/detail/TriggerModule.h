#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/world/World.h>

namespace kke::script {

/// `trigger` and its events. The player counts once the world watches the avatar. Both must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> triggerModule(ScriptHost& host, World& world);

} // namespace kke::script
