#pragma once

#include <kke/core/System.h>
#include <kke/input/InputMap.h>

#include <optional>

namespace farm {

/// The farm's actions, with their default bindings.
struct Controls {
    explicit Controls(kke::InputMap& input)
        : move(input.defineStandard("move")),
          sprint(input.defineStandard("sprint")),
          look(input.defineStandard("look")),
          lookRate(input.defineStandard("look.rate")),
          bark(input.define({"bark", "Bark", {kke::bind::key("Space"), kke::bind::pad("a")}})),
          gate(input.define({"farm.gate", "Open or shut the gate", {kke::bind::key("G"), kke::bind::pad("x")}})),
          nextLesson(input.define({"farm.lesson", "Next lesson", {kke::bind::key("Tab"), kke::bind::pad("dpright")}})),
          teach(input.define({"farm.teach", "Show the lesson", {kke::bind::key("E"), kke::bind::pad("y")}})),
          learn(input.define({"farm.learn", "Let them learn", {kke::bind::key("L"), kke::bind::pad("dpup")}})),
          ping(input.defineStandard("audio.ping")),
          thoughts(input.define({.id = "farm.thoughts",
                                 .label = "What they think",
                                 .defaults = {kke::bind::key("F1")},
                                 .inMenus = true})) {
        if (!kke::isPackedGame()) {
            navMesh = input.define({.id = "farm.navmesh",
                                    .label = "Where they walk",
                                    .defaults = {kke::bind::key("F2")},
                                    .inMenus = true});
        }
    }

    kke::ActionId move;
    kke::ActionId sprint;
    kke::ActionId look;
    kke::ActionId lookRate;
    kke::ActionId bark;
    kke::ActionId gate;
    kke::ActionId nextLesson;
    kke::ActionId teach;
    kke::ActionId learn;
    kke::ActionId ping;
    kke::ActionId thoughts;
    std::optional<kke::ActionId> navMesh; ///< A packed game has none.
};

} // namespace farm
