#pragma once

#include <kke/input/InputMap.h>

namespace parkour {

/// The game's actions, with their default bindings.
struct Controls {
    explicit Controls(kke::InputMap& input)
        : move(input.defineStandard("move")),
          look(input.defineStandard("look")),
          lookRate(input.defineStandard("look.rate")),
          jump(input.defineStandard("jump")),
          sprint(input.defineStandard("sprint")),
          walk(input.defineStandard("walk")),
          crouch(input.defineStandard("crouch")),
          restart(input.define({"restart", "Back to the start", {kke::bind::key("R"), kke::bind::pad("x")}})) {}

    kke::ActionId move;
    kke::ActionId look;
    kke::ActionId lookRate;
    kke::ActionId jump;
    kke::ActionId sprint;
    kke::ActionId walk;
    kke::ActionId crouch;
    kke::ActionId restart;
};

} // namespace parkour
