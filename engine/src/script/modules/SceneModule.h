#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/world/World.h>

#include <functional>

namespace kke::script {

struct SceneSources {
    AssetCatalog& catalog;
    Workers& workers;
    Log& log;
    Path gameFolder;                         ///< Its `scenes` folder comes before the engine's.
    std::function<void(const Path&)> onRead; ///< Told of each file that a scene is made from; may be empty.
};

/// `scene`. All that it is given must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> sceneModule(ScriptHost& host, World& world, SceneSources sources);

} // namespace kke::script
