#pragma once

#include "battle/Flotsam.h"

#include <kke/input/InputMap.h>

namespace sea {

/// The game's actions. Making one defines them.
struct Controls {
    explicit Controls(kke::InputMap& input);

    kke::ActionId steer;
    kke::ActionId sailsUp;
    kke::ActionId sailsDown;
    kke::ActionId aim;
    kke::ActionId fire;
    kke::ActionId look;
    kke::ActionId lookRate;
    kke::ActionId closer;
    kke::ActionId further;
    kke::ActionId wheel;
    kke::ActionId nextShip;
    kke::ActionId throwThing;
    kke::ActionId nextThing;
    std::array<kke::ActionId, kFlotsamTypes.size()> things;
    kke::ActionId setSail; ///< Leaves the start menu, wherever its cursor is.
};

} // namespace sea
