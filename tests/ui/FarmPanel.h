#pragma once

#include "input/Devices.h"

#include <kke/ui/Panel.h>

namespace kke::test {

/// A panel with a row of every sort, worked through device events.
struct FarmPanel : Devices {
    ActionId move = input.defineStandard("move");
    ActionId bark = input.define({"bark", "Bark", {bind::key("Space"), bind::pad("a")}});
    Panel panel{input, {.title = "Farm"}};

    bool thoughts = false;
    int quality = 1;
    float volume = 0.5f;
    bool quit = false;

    int barks = 0;
    int saves = 0;
    std::vector<Actions> recording;

    FarmPanel() {
        for (const char* id : {"look", "look.rate", "sprint", "audio.ping"}) {
            input.defineStandard(id);
        }
        panel.addPrompt("move", "Move");
        panel.addPrompt("sprint", "Run");
        panel.addPrompt("look look.rate", "Look around");
        panel.addPrompt("bark", "Bark");
        panel.addPrompt("audio.ping", "Ping");
        Page& menu = panel.menu()
                         .toggle("What they think", thoughts)
                         .heading("Settings")
                         .choice("Quality", {"Low", "Medium", "High"}, quality)
                         .slider("Volume", volume)
                         .controls();
        Page& about = menu.subPage("About");
        for (int line = 0; line < 20; ++line) {
            about.text(
                "Every animal lives its own life. Press {bark} to bark, and see who runs and who comes to look.");
        }
        menu.text("There is no goal and no end: walk about and see how each animal takes to you.")
            .button("Quit", [this] { quit = true; });
    }

    void run(int ticks = 1) {
        for (int i = 0; i < ticks; ++i) {
            recording.push_back(tick());
            saves += panel.tick(recording.back()).bindingsChanged ? 1 : 0;
            barks += recording.back().pressed(bark) ? 1 : 0;
        }
    }

    void type(std::initializer_list<std::string_view> keys) {
        for (const std::string_view name : keys) {
            key(name, true);
            run(2);
            key(name, false);
            run();
        }
    }

    void press(std::initializer_list<std::string_view> buttons) {
        for (const std::string_view name : buttons) {
            button(name, true);
            run(2);
            button(name, false);
            run();
        }
    }
};

} // namespace kke::test
