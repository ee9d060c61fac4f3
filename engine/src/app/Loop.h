#pragma once

#include "app/RandomPlayer.h"
#include "app/Replay.h"
#include "app/SceneReloader.h"
#include "app/TickClock.h"
#include "app/Timings.h"

#include <kke/input/InputScript.h>

namespace kke {

/// Plays a loaded game, frame after frame, until it ends.
class Loop {
public:
    struct Parts {
        SceneReloader& reloader;
        Screen& screen;
        Canvas& canvas;
        Window* window; ///< Null when headless.
        const Options& options;
        const InputScript& script;
        Replay* replay; ///< May be null; so may the next.
        Recording* recording;
        Stopwatch sinceStart;
    };

    Loop(std::unique_ptr<Session> session, const Parts& parts) : m_session(std::move(session)), m_parts(parts) {}

    /// Ends with the picture of --shot.
    [[nodiscard]] Result<> run();

    /// What --report writes.
    [[nodiscard]] Value report() const;

private:
    [[nodiscard]] Result<> frame();
    [[nodiscard]] double awaitFrame();
    [[nodiscard]] Result<> step();
    [[nodiscard]] TickInput takeInput();
    [[nodiscard]] Result<> tick(const TickInput& input);
    [[nodiscard]] Result<> savePicture(const Path& file);
    [[nodiscard]] Result<> saveDueShots();
    [[nodiscard]] RenderFrame describeFrame(bool withInterface, bool withIntro);
    void countDrawCalls();
    void animate(float seconds, float fraction);

    [[nodiscard]] bool finished() const;
    [[nodiscard]] StateHash stateHash() const;

    std::unique_ptr<Session> m_session;
    Parts m_parts;
    RandomPlayer m_randomPlayer{m_parts.options.seed};
    TickClock m_clock;
    Stopwatch m_sinceFrame;
    double m_frameBegan = 0;  ///< By NetSession::localSeconds().
    std::int64_t m_steps = 0; ///< Sixtieths of a second. Each is a tick of the world, unless that is paused.
    std::int64_t m_ticks = 0;
    bool m_paused = false;             ///< In the last step.
    std::vector<Actions> m_lastPlayed; ///< What the world's last tick got from the devices.
    Seated m_lastSeated{1};
    std::int64_t m_lastPlayedStep = 0;
    double m_drawnSeconds = 0;
    double m_lastTickSeconds = 0;
    Timings m_tickTimes;
    Timings m_frameTimes;
    int m_mostDrawCalls = 0;
    double m_firstFrameSeconds = 0; ///< From the start; 0 until a frame has been shown.

    DrawList m_draws;
    std::vector<View> m_views;
    Overlay m_overlay;
};

} // namespace kke
