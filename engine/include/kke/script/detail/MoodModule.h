#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/script/detail/Values.h>
#include <kke/world/World.h>

namespace kke::script {

/// `mood`. The `moods` folder of `gameFolder` comes before the engine's. The rest must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> moodModule(ScriptHost& host, World& world, Log& log, Path gameFolder,
                                                       OnRead onRead = {});

} // namespace kke::script
