#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/world/World.h>

namespace kke::script {

/// `floating` and the FloatingContact event. All that it is given must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> floatingModule(ScriptHost& host, World& world, AssetCatalog& catalog);

} // namespace kke::script
