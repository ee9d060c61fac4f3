#pragma once

#include <kke/assets/AssetCatalog.h>
#include <kke/script/ScriptHost.h>
#include <kke/script/detail/Values.h>
#include <kke/world/Avatar.h>

namespace kke::script {

/// `player`. All that it is given must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> playerModule(ScriptHost& host, Avatar& avatar, AssetCatalog& catalog,
                                                         OnRead onRead = {});

} // namespace kke::script
