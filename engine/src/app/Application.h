#pragma once

#include "app/Options.h"
#include "app/Replay.h"
#include "app/Timings.h"
#include "app/Window.h"

namespace kke {

/// What the command line has settled before anything is loaded.
struct Launch {
    const GameDefinition& game;
    Options options;
    std::optional<Replay> replay;
    std::unique_ptr<Window> window; ///< Null when headless.
    Log& log;
    Stopwatch sinceStart;
};

/// The game's own `assets` folder comes before all other packs.
[[nodiscard]] Result<AssetCatalog> openCatalog(const Launch& launch);

/// Builds the parts, loads the game and plays it. Adds what it can to `report`, also when it fails.
[[nodiscard]] Result<> play(Launch& launch, Value& report);

} // namespace kke
