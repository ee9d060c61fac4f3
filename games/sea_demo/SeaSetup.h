#pragma once

// From the game's files, its saves and its flags to a Battle.

#include "Choices.h"
#include "battle/Battle.h"

#include <kke/app/App.h>

namespace sea {

/// A number below 0 leaves the saved choice.
struct SeaFlags {
    bool start = false;
    int mode = -1;
    int enemies = -1;
    int ship = -1;
    int skill = -1;
    kke::Path ships; ///< In place of ships.yaml.
};

struct SeaSetup {
    std::vector<ShipClass> classes;
    std::unique_ptr<Land> land;
    Choices choices;

    [[nodiscard]] static kke::Result<SeaSetup> load(kke::App& app, const SeaFlags& flags);
};

} // namespace sea
