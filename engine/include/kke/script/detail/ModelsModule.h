#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/script/detail/Values.h>
#include <kke/world/World.h>

namespace kke::script {

/// `models` and AnimEvent. To a script a model is its name. All that it is given must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> modelsModule(ScriptHost& host, World& world, AssetCatalog& catalog,
                                                         OnRead onRead = {});

} // namespace kke::script
