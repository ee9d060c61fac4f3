#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/script/detail/Values.h>
#include <kke/world/World.h>

namespace kke::script {

struct SceneSources {
    AssetCatalog& catalog;
    Workers& workers;
    Log& log;
    Path gameFolder; ///< Its `scenes` folder comes before the engine's.
    OnRead onRead;
};

/// Tells of each file that a level is made from.
void noteFiles(const Level& level, const OnRead& onRead);

/// `scene`. All that it is given must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> sceneModule(ScriptHost& host, World& world, SceneSources sources);

} // namespace kke::script
