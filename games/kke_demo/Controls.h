#pragma once

#include <kke/world/PlayerControls.h>

namespace parkour {

/// The game's actions, with their default bindings.
struct Controls : kke::PlayerControls {
    explicit Controls(kke::InputMap& input)
        : PlayerControls(input),
          restart(input.define({"restart", "Back to the start", {kke::bind::key("R"), kke::bind::pad("x")}})) {}

    kke::ActionId restart;
};

} // namespace parkour
