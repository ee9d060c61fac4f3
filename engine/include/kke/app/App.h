#pragma once

// The services of a running game. runGame() makes the one App, and hands it to GameDefinition::create.
//
//     m_bark = app.input.define({"bark", "Bark", {bind::key("Space"), bind::pad("a")}});
//     m_barn = app.catalog.load({.name = "barn"}).model;

#include <kke/app/Saves.h>
#include <kke/app/SplitScreen.h>
#include <kke/assets/AssetCatalog.h>
#include <kke/audio/Audio.h>
#include <kke/core/Log.h>
#include <kke/core/Workers.h>
#include <kke/input/InputMap.h>
#include <kke/net/Network.h>
#include <kke/scene/Mood.h>
#include <kke/ui/Panel.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kke {

class Dialog;

/// What the application lends a game. All of it outlives the game. Hand each of your own classes only what it needs.
struct App {
    Log& log; ///< Warnings and errors also show on screen.
    Workers& workers;
    AssetCatalog& catalog;
    InputMap& input; ///< Define actions while the game is created; the user's bindings are read afterwards.
    Panel& panel;    ///< The application adds Settings, Controls and Quit below the game's rows.
    Audio& audio;
    Saves& saves;     ///< Load them while the game is created, so that a replay can carry them.
    Network& network; ///< It stays offline unless GameDefinition::online is set.

    Path gameFolder;    ///< Where the game's own files are.
    Path scriptsFolder; ///< Its `scripts`, which need not exist; or from --scripts or KKE_SCRIPTS_DIR.
    Path userFolder;    ///< Where it may keep files for the user; empty when this run may keep nothing.
    std::uint32_t seed = 1;
    std::optional<Path> scene; ///< From --scene.
    std::optional<Mood> mood;  ///< From --mood or KKE_MOOD.

    bool headless = false;  ///< No window: each frame that is drawn is saved, so it should wait for whatever loads.
    bool dedicated = false; ///< From --dedicated: this machine hosts, and has no player of its own.

    /// While loading: what the window says, and how far along it is, 0..1.
    std::function<void(std::string words, float progress)> showProgress;

    /// Names a file that the simulation depends on, so that a replay can tell when it has changed. Call it
    /// whenever one is read, in a tick too.
    std::function<void(const Path& file)> dependOn;

    /// From a menu row that changes the world: the next tick gets the words in TickInput::commands.
    std::function<void(std::string words)> command;

    /// 0..1: how much of a camera's shake the player wants to see. It is for views: a tick must not read it.
    float cameraShake = 1;

    /// Set it to point and pick with the mouse: no click captures it, and it looks round while its right button is
    /// held.
    bool freeMouse = false;

    /// Set it while a text field of the game's own has the focus: keys then arrive as TickInput::typed, and set off
    /// no action.
    bool typing = false;

    /// Set it while there is unsaved work: Quit and the window's close button then only set TickInput::quitAsked.
    bool asksBeforeQuitting = false;

    /// Set it to end the run.
    bool quit = false;

    /// The size that the player has chosen for the interface, about 1. It is for views: a tick must not read it.
    float interfaceSize = 1;

    /// How two players share the picture. Give it to splitScreen(): the players' panels are placed by it too.
    SplitLayout split = SplitLayout::SideBySide;

    /// GameDefinition::seats, and each one's panel; that of seat 0 is `panel`. A guest's start menu is their card
    /// beside the first player's. The application adds Controls and Leave below the game's rows.
    [[nodiscard]] int seats() const { return 1 + static_cast<int>(guestPanels.size()); }
    [[nodiscard]] Panel& panelOf(int seat) const {
        KKE_ASSERT(seat >= 0 && seat < seats());
        return seat == 0 ? panel : *guestPanels[seat - 1];
    }
    std::span<const std::unique_ptr<Panel>> guestPanels;

    /// More lines for the card of frame times; may be empty. `Scripting` sets it.
    std::function<std::vector<FrameFigure>()> figures;

    Dialog* dialog = nullptr; ///< The engine's own: `Scripting` works the scripts' buttons through it.
};

} // namespace kke
