#pragma once

#include "app/DeviceMemory.h"
#include "app/Screen.h"
#include "app/Typing.h"
#include "app/UserSettings.h"
#include "app/online/OnlinePage.h"
#include "app/seats/Lobby.h"

#include <kke/ui/detail/FrameGraph.h>
#include <kke/ui/detail/Notices.h>

namespace kke {

/// The interface that every game shares: the panel's last rows, the user's settings and bindings, notices, frame
/// times, the intro, and who has the mouse.
class Shell {
public:
    struct Parts {
        App& app;
        Screen& screen;
        Canvas& canvas;
        Window* window; ///< May be null.
        const Options& options;
        Online* online = nullptr; ///< May be null.
    };

    /// Call it once the game has defined its actions and rows. With no `configFolder` nothing is read or saved.
    /// After a reload it goes on from the `previous` one.
    Shell(const Parts& parts, const GameDefinition& game, const Path& configFolder, const Shell* previous = nullptr);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    /// Passes the event on to the input map, unless it is the motion of a mouse that is not captured.
    void handle(const DeviceEvent& event);

    /// Works the menu and the game's dialog, and takes out of `actions` what is not for the game.
    void tick(Actions& actions);
    void countFrame(float seconds, float tickMilliseconds);

    /// The intro goes on from where the loading screen, in this time, has brought it.
    void countLoading(float seconds);

    /// The game's interface, and its own over that.
    void draw(Canvas& canvas, Game& game) const;
    void drawIntro(Canvas& canvas) const;

    [[nodiscard]] Lobby& lobby() { return m_lobby; }
    [[nodiscard]] Quality quality() const;
    [[nodiscard]] bool pausesWorld() const;

    /// Ends the run, unless the game wants to ask first.
    void askToQuit();

    /// Adds what was typed or asked since the last tick.
    void fill(TickInput& input);

    void notify(NoticeKind kind, std::string words) { m_notices.post(kind, std::move(words)); }

private:
    void takeOver(const Shell& previous);
    void addRows();
    void applySettings();
    void applyInterfaceSize();
    void saveSettings();
    [[nodiscard]] bool tickDialog(const Actions& actions);
    [[nodiscard]] bool inAnyMenu() const;
    [[nodiscard]] std::vector<FrameFigure> figures() const;
    void postNewMessages();
    void report(const Result<>& result);

    Parts m_parts;
    Lobby m_lobby;
    UserSettings m_settings;
    std::optional<Quality> m_flagQuality; ///< Holds until the player picks another.
    bool m_pauses;
    bool m_savesBindings = false;
    std::optional<ActionId> m_frameTimesAction; ///< None in a packed game.

    std::optional<OnlinePage> m_onlinePage;
    Typing m_typing;
    DeviceMemory m_devices;

    Notices m_notices;
    std::size_t m_warningsPosted = 0;
    std::size_t m_ownWarnings = 0; ///< Of those, since the last reload.
    std::size_t m_errorsPosted = 0;
    FrameGraph m_frames;
    float m_tickMilliseconds = 0;
    float m_introSeconds;
    int m_ticks = 0;
    bool m_fullScreen = false; ///< As last asked of the window.
    bool m_mouseCaptured = false;
    bool m_mouseWasFree = false;  ///< A game that takes its pointer back gets mouse look with no click.
    bool m_dragging = false;      ///< It is captured only while the right button is held.
    bool m_pointerHidden = false; ///< It was captured before this tick, so the click that captures it still points.
    bool m_clickTaken = false;    ///< By the dialog, until the button is let go.
    bool m_quitAsked = false;
};

} // namespace kke
