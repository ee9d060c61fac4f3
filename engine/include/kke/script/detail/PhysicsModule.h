#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/world/Avatar.h>
#include <kke/world/World.h>

namespace kke::script {

/// `physics` and the Contact event. All that it is given must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> physicsModule(ScriptHost& host, World& world, Avatar& avatar);

} // namespace kke::script
