#pragma once

#include "app/Application.h"
#include "app/Shell.h"

namespace kke {

/// One game with all that it may change: controls, panels, sound and saves. A second can be loaded beside the first,
/// and thrown away, without the first noticing.
class Session {
public:
    /// What all the sessions of a run share.
    struct Parts {
        const Launch& launch;
        Workers& workers;
        AssetCatalog& catalog;
        Screen& screen;
        Canvas& canvas;
        std::optional<Mood> mood;
        Path dataFolder; ///< The user's. Empty when the run may keep nothing; so is the next.
        Path configFolder;
        std::function<void(const Path&)> dependOn;
    };

    /// `parts` must outlive it. With a session to `follow`, it takes over that one's settings, devices and seats.
    [[nodiscard]] static Result<std::unique_ptr<Session>> load(const Parts& parts, Session* follow = nullptr);

    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] App& app() { return m_app; }
    [[nodiscard]] Game& game() { return *m_game; }
    [[nodiscard]] Shell& shell() { return *m_shell; }
    [[nodiscard]] Online& online() { return m_online; }

    /// Those that wait for the next tick.
    [[nodiscard]] std::vector<std::string> takeCommands() { return std::exchange(m_commands, {}); }

private:
    explicit Session(const Parts& parts);

    InputMap m_input;
    Panel m_panel;
    std::vector<std::unique_ptr<Panel>> m_guestPanels;
    Audio m_audio;
    Saves m_saves;
    Online m_online;
    std::vector<std::string> m_commands;
    App m_app;
    std::unique_ptr<Game> m_game;
    std::optional<Shell> m_shell;
};

} // namespace kke
