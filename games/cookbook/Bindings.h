#pragma once

// Four ways to bind a control, for the cookbook's page on input. scripts/throw.lua acts on the first three.

#include <kke/input/InputMap.h>

namespace cookbook {

struct CookbookActions {
    kke::ActionId charge;
    kke::ActionId release;
    kke::ActionId reset;
    kke::ActionId lean;
};

inline CookbookActions addCookbookBindings(kke::InputMap& input) {
    using kke::AxisDirection;
    using kke::BindingTrigger;
    using kke::bind::key;
    using kke::bind::pad;
    CookbookActions actions;

    // --8<-- [start:hold]
    // On once Q has been down for 0.35 s, and for as long as it stays down.
    actions.charge = input.define({"throw.charge",
                                   "Charge a throw",
                                   {key("Q").on(BindingTrigger::Hold), pad("rightshoulder").on(BindingTrigger::Hold)}});
    // --8<-- [end:hold]

    // --8<-- [start:release]
    // On for one tick, when Q is let go. One control can serve two actions whose triggers differ.
    actions.release = input.define(
        {"throw", "Throw", {key("Q").on(BindingTrigger::Release), pad("rightshoulder").on(BindingTrigger::Release)}});
    // --8<-- [end:release]

    // --8<-- [start:chord]
    // Ctrl first, then R. While Ctrl is down, an action that has plain R stays off.
    actions.reset = input.define(
        {"level.reset",
         "Reset the level",
         {key("R").with(key("Left Ctrl")), key("R").with(key("Right Ctrl")), pad("y").with(pad("leftshoulder"))}});
    // --8<-- [end:chord]

    // --8<-- [start:axis]
    // From -1 to 1. Two keys give the ends, and a stick gives all between: here the right one, while LB is held.
    actions.lean =
        input.define({.id = "lean",
                      .label = "Lean",
                      .defaults = {key(",").towards(AxisDirection::Left), key(".").towards(AxisDirection::Right),
                                   pad("rightx").with(pad("leftshoulder")).on(BindingTrigger::Continuous)},
                      .type = kke::ActionType::Axis1D});
    // --8<-- [end:axis]
    return actions;
}

} // namespace cookbook
