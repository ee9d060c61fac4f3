#include "app/Loop.h"

#include "app/Interrupt.h"

#include <malloc.h>

#include <thread>

namespace kke {
namespace {

constexpr double kLoadingTickSeconds = 0.05;

/// What was let go during a pause is let go in the tick after it.
void addMissedReleases(std::span<Actions> players, std::span<const Actions> before, const InputMap& input) {
    for (std::size_t i = 0; i < before.size(); ++i) {
        for (const ActionId action : input.actions()) {
            ActionState state = players[i].state(action);
            state.released = state.released || (before[i].held(action) && !before[i].released(action) && !state.held);
            players[i].set(action, state);
        }
    }
}

} // namespace

Result<> Loop::run() {
    animate(0, 1);
    KKE_TRY(saveDueShots());
    m_sinceFrame.lap();
    while (!finished()) {
        if (m_parts.reloader.poll(m_session)) {
            m_lastPlayed.clear(); // Its actions were numbered by the last game.
            m_sinceFrame.lap();
        }
        KKE_TRY(frame());
    }
    if (m_parts.replay != nullptr && wasInterrupted()) {
        m_session->app().log.error("{}: the replay was interrupted at tick {} of {}", m_parts.options.replay->string(),
                                   m_ticks, m_parts.replay->tickCount());
    }
    if (m_parts.options.shot) {
        animate(0, 1);
        return savePicture(*m_parts.options.shot);
    }
    return {};
}

/// The order of everything: read devices, run the ticks that are due, draw, present.
Result<> Loop::frame() {
    Window* window = m_parts.window;
    const double seconds = awaitFrame();
    if (window != nullptr) {
        for (const DeviceEvent& event : window->poll()) {
            m_session->shell().handle(event);
        }
        if (window->closeRequested()) {
            window->forgetCloseRequest();
            m_session->shell().askToQuit();
        }
    }
    m_session->app().input.setPictureSize(m_parts.screen.size());

    const auto counted = static_cast<float>(m_clock.advance(seconds));
    bool shotDue = false;
    while (!shotDue && !finished() && m_clock.takeTick()) {
        KKE_TRY(step());
        m_session->app().quit = m_session->app().quit && !m_parts.options.randomInput; // It may have pressed Quit.
        shotDue = !m_parts.script.shotsAt(m_steps).empty();
    }

    animate(counted, shotDue ? 1 : m_clock.fraction());
    m_session->shell().countFrame(static_cast<float>(seconds), static_cast<float>(m_lastTickSeconds * 1000));
    if (shotDue) {
        KKE_TRY(saveDueShots());
    }
    if (window == nullptr) {
        return {};
    }
    if (window->isHidden()) {
        std::this_thread::sleep_for(std::chrono::duration<float>(kTickSeconds)); // No display paces a hidden window.
        return {};
    }
    m_frameTimes.add(seconds);
    KKE_TRY(m_parts.screen.present(describeFrame(true, true), m_session->shell().quality()));
    if (m_firstFrameSeconds == 0) {
        m_firstFrameSeconds = m_parts.sinceStart.seconds();
    }
    countDrawCalls();
    return {};
}

/// Returns the seconds since the last frame. A headless run makes them up, unless other machines keep time with it.
double Loop::awaitFrame() {
    const double pretended = 1.0 / m_parts.options.frameRate;
    const bool paced = m_parts.window == nullptr && m_session->online().isActive();
    if (paced) {
        std::this_thread::sleep_for(std::chrono::duration<double>(pretended - m_sinceFrame.seconds()));
    }
    const double real = m_sinceFrame.lap();
    m_frameBegan = NetSession::localSeconds();
    return paced || m_parts.window != nullptr ? real : pretended;
}

/// A paused world ticks only to obey a command from the menu, or to change its players. A recording holds the ticks
/// alone, and so no pauses.
Result<> Loop::step() {
    m_paused = m_session->shell().pausesWorld();
    TickInput input = takeInput();
    ++m_steps;
    const bool sameSeats = std::exchange(m_lastSeated, input.seated) == input.seated;
    if (m_paused && ((input.commands.empty() && !input.quitAsked && sameSeats) || m_parts.replay != nullptr)) {
        return {};
    }
    if (m_parts.replay != nullptr) {
        auto recorded = m_parts.replay->next(m_session->app().input);
        KKE_TRY(recorded);
        m_session->shell().lobby().replay(recorded->seated);
        return tick(*recorded);
    }
    m_session->online().fill(input, m_frameBegan - m_clock.secondsOwed());
    if (m_lastPlayedStep + 1 != m_steps) {
        addMissedReleases(input.players, m_lastPlayed, m_session->app().input);
    }
    m_lastPlayed = input.players;
    m_lastPlayedStep = m_steps;
    if (m_parts.options.autopilot) {
        m_session->game().autopilot(input.players.front());
        for (int seat = 1; seat < kMaxSeats; ++seat) {
            if (input.seated[seat]) {
                m_session->game().autopilotGuest(seat, input.players[seat]);
            }
        }
    }
    return tick(input);
}

/// A script's events go in by the step and not by the frame, so that it plays the same at any frame rate. The menu
/// always follows the devices: whoever watches a replay or the autopilot can open it and quit.
TickInput Loop::takeInput() {
    for (const InputScript::Event& due : m_parts.script.eventsAt(m_steps)) {
        m_session->shell().handle(due.event);
    }
    if (m_parts.options.randomInput) {
        for (const DeviceEvent& event : m_randomPlayer.play(m_session->app(), m_parts.screen.size())) {
            m_session->shell().handle(event);
        }
    }
    const std::span<const Actions> players = m_session->app().input.tick();
    TickInput input{.players = {players.begin(), players.end()}};
    m_session->shell().tick(input.players.front());
    m_session->shell().lobby().tick(input);
    m_session->shell().fill(input);
    input.commands = m_session->takeCommands();
    return input;
}

Result<> Loop::tick(const TickInput& input) {
    const Stopwatch stopwatch;
    m_session->online().beginTick(input);
    m_session->game().tick(input);
    m_session->online().endTick();
    m_lastTickSeconds = stopwatch.seconds();
    m_tickTimes.add(m_lastTickSeconds);
    if (m_lastTickSeconds > kLoadingTickSeconds) {
        malloc_trim(0); // A change of level leaves tens of megabytes free amid the heap, and has hitched already.
    }
    ++m_ticks;

    if (m_parts.recording != nullptr) {
        m_parts.recording->add(input, stateHash(), m_session->app().input);
    }
    return m_parts.replay != nullptr ? m_parts.replay->verify(stateHash()) : Result<>();
}

void Loop::animate(float seconds, float fraction) {
    fraction = m_paused ? 1 : fraction;
    m_drawnSeconds = std::max(static_cast<double>(m_ticks - 1) + fraction, 0.0) / kTicksPerSecond;
    m_session->app().audio.setPaused(m_session->shell().pausesWorld());
    m_session->game().animate({.seconds = m_paused ? 0 : seconds, .fraction = fraction, .clock = m_drawnSeconds});
    m_session->app().audio.update(seconds);
}

RenderFrame Loop::describeFrame(bool withInterface, bool withIntro) {
    m_draws.clear();
    m_draws.setTime(m_drawnSeconds);
    m_views.clear();
    m_session->game().draw(m_draws, m_views);
    if (!withInterface) {
        return {m_draws, m_views};
    }
    Canvas& canvas = m_parts.canvas;
    canvas.begin(m_parts.screen.size(), m_drawnSeconds + static_cast<double>(m_steps - m_ticks) / kTicksPerSecond);
    m_session->shell().lobby().arrange(canvas.size());
    m_session->shell().lobby().drawDividers(canvas, m_views);
    m_session->shell().draw(canvas, m_session->game());
    if (withIntro) {
        m_session->shell().drawIntro(canvas);
    }
    m_overlay = canvas.end();
    return {m_draws, m_views, &m_overlay};
}

Result<> Loop::savePicture(const Path& file) {
    KKE_TRY(m_parts.screen.save(describeFrame(!m_parts.options.noInterface, false), file));
    countDrawCalls();
    return {};
}

void Loop::countDrawCalls() {
    m_mostDrawCalls = std::max(m_mostDrawCalls, m_parts.screen.stats().drawCalls);
}

Result<> Loop::saveDueShots() {
    for (const InputScript::Shot& shot : m_parts.script.shotsAt(m_steps)) {
        KKE_TRY(savePicture(shot.file));
    }
    return {};
}

bool Loop::finished() const {
    const auto& lastTick = m_parts.options.lastTick;
    const bool deserted =
        !lastTick && m_parts.window == nullptr && m_parts.replay == nullptr && !m_session->online().isActive();
    return deserted || (lastTick && m_steps >= *lastTick) ||
           (m_parts.replay != nullptr && m_ticks >= m_parts.replay->tickCount()) || m_session->app().quit ||
           wasInterrupted();
}

StateHash Loop::stateHash() const {
    StateHash hash;
    m_session->game().hashState(hash);
    return hash;
}

Value Loop::report() const {
    const RenderStats stats = m_parts.screen.stats();
    Value report = Value::object();
    report.set("ticks", m_ticks);
    report.set("pausedTicks", m_steps - m_ticks);
    report.set("sceneReloads", m_parts.reloader.count());
    report.set("stateHash", stateHash().text());
    report.set("tickMs", m_tickTimes.summary());
    report.set("frameMs", m_frameTimes.summary());
    report.set("firstFrameSeconds", m_firstFrameSeconds);
    report.set("device", m_parts.screen.deviceName());
    report.set("drawCalls", stats.drawCalls);
    report.set("mostDrawCalls", m_mostDrawCalls);
    report.set("triangles", stats.triangles);
    if (m_parts.window != nullptr) {
        Value window = Value::object();
        window.set("size", Vec2(m_parts.screen.size()));
        window.set("fullScreen", m_parts.window->isFullScreen());
        window.set("vsync", m_parts.screen.vsync());
        report.set("window", window);
    }
    if (m_parts.options.randomInput) {
        report.set("randomInput", m_randomPlayer.summary());
    }
    report.set("network", m_session->online().report());
    m_session->game().report(report);
    return report;
}

} // namespace kke
