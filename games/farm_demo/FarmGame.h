#pragma once

#include "FarmPanel.h"

namespace farm {

struct FarmFlags {
    kke::Path plan;    ///< Empty for the game's own farm.yaml.
    kke::Path species; ///< Empty for the plan's.
    int animals = 0;   ///< 0 for as many as the plan has.
    bool lineup = false;
    bool trial = false;
    Overlays overlays;
};

/// Loads everything, and joins the farm, its view and its panel into a game.
[[nodiscard]] kke::Result<std::unique_ptr<kke::Game>> createGame(kke::App& app, const FarmFlags& flags);

} // namespace farm
