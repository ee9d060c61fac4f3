#include "app/Shell.h"

#include <kke/ui/Splash.h>

namespace kke {
namespace {

constexpr int kLeftButton = 1;
constexpr std::size_t kMostWarningsShown = 6;

bool isPress(const DeviceEvent& event) {
    const bool isButton = event.kind == ControlKind::Key || event.kind == ControlKind::MouseButton ||
                          event.kind == ControlKind::PadButton;
    return event.type == DeviceEvent::Type::Control && isButton && event.value.x > 0;
}

} // namespace

Shell::Shell(const Parts& parts, const GameDefinition& game, const Path& configFolder)
    : m_parts(parts),
      m_flagQuality(parts.options.quality),
      m_frameTimesAction(parts.app.input.define(
          {.id = "frame.times", .label = "Frame times", .defaults = {bind::key("F4")}, .inMenus = true})),
      m_introSeconds(parts.window != nullptr && game.intro && !parts.options.skipIntro ? 0 : kIntroSeconds) {
    App& app = parts.app;
    if (!configFolder.empty()) {
        report(m_settings.load(configFolder / "settings.json", app.log));
        const Result<> bindings = app.input.load(configFolder / game.bindingsFile, app.log);
        report(bindings);
        m_savesBindings = true;
    }
    app.audio.setMasterVolume(m_settings.volume);
    if (parts.window != nullptr && m_settings.fullScreen) {
        parts.window->setFullScreen(true);
    }
    if (parts.window != nullptr && app.input.find("look")) {
        app.panel.addStatus([this] {
            const bool needsClick = !m_mouseCaptured && m_parts.app.input.lastDevice() == DeviceClass::KeyboardMouse;
            return std::string(needsClick ? "Click to look around with the mouse" : "");
        });
    }
    addRows();
    postNewMessages();
}

void Shell::addRows() {
    const auto saved = [this]<class T>(T& value, const std::function<void()>& apply) {
        return Property<T>([&value] { return value; },
                           [this, &value, apply](T chosen) {
                               value = chosen;
                               apply();
                               saveSettings();
                           });
    };
    const auto chooseQuality = [this](int index) {
        m_flagQuality.reset();
        m_settings.quality = static_cast<Quality>(index);
        saveSettings();
    };
    const auto applyFullScreen = [this] {
        if (m_parts.window != nullptr) {
            m_parts.window->setFullScreen(m_settings.fullScreen);
        }
    };
    Page& menu = m_parts.app.panel.menu();
    menu.subPage("Settings")
        .choice("Quality", {"Low", "Medium", "High"}, {[this] { return static_cast<int>(quality()); }, chooseQuality})
        .slider("Volume", saved(m_settings.volume, [this] { m_parts.app.audio.setMasterVolume(m_settings.volume); }))
        .toggle("Full screen", saved(m_settings.fullScreen, applyFullScreen))
        .toggle("Frame times", saved(m_settings.frameTimes, [] {}));
    menu.controls().button("Quit", [this] { m_quitChosen = true; });
}

void Shell::handle(const DeviceEvent& event) {
    if (isPress(event)) {
        m_introSeconds = kIntroSeconds;
        const bool isClick = event.kind == ControlKind::MouseButton && event.code == kLeftButton;
        m_mouseCaptured = m_mouseCaptured || (isClick && !m_parts.app.panel.isOpen());
    }
    m_mouseCaptured = m_mouseCaptured && event.type != DeviceEvent::Type::FocusLost;

    // A captured mouse looks round and has no pointer; a free one only points.
    const auto unused = m_mouseCaptured ? DeviceEvent::Type::Position : DeviceEvent::Type::Motion;
    if (event.type != unused) {
        m_parts.app.input.handle(event);
    }
}

void Shell::tick(const Actions& actions) {
    App& app = m_parts.app;
    const PanelEvents events = app.panel.tick(actions);
    if (events.moved || events.activated || events.opened || events.closed) {
        app.audio.play(events.moved ? "ui_tick" : "ui_accept", {.volume = 0.5f});
    }
    if (events.bindingsChanged && m_savesBindings) {
        report(app.input.save());
    }
    if (actions.pressed(m_frameTimesAction)) {
        m_settings.frameTimes = !m_settings.frameTimes;
        saveSettings();
    }

    m_mouseCaptured = m_mouseCaptured && !app.panel.isOpen();
    if (m_parts.window != nullptr) {
        m_parts.window->setMouseCaptured(m_mouseCaptured);
    }
    m_notices.tick();
    if (++m_ticks % (kTicksPerSecond / 4) == 0) {
        postNewMessages();
    }
}

void Shell::countFrame(float seconds, float tickMilliseconds) {
    m_frames.add(seconds * 1000);
    m_tickMilliseconds = glm::mix(m_tickMilliseconds, tickMilliseconds, 0.05f);
    m_introSeconds += std::min(seconds, 0.1f); // The first frames build pipelines, and would use the intro up.
}

void Shell::draw(Canvas& canvas) const {
    m_parts.app.panel.draw(canvas);
    m_notices.draw(canvas);
    if (m_settings.frameTimes) {
        const RenderStats stats = m_parts.screen.stats();
        const std::array<Figure, 4> figures{
            {{"Tick", formatText("{:.2f} ms", m_tickMilliseconds)},
             {"Draw calls", formatText("{}", stats.drawCalls)},
             {"Triangles", formatText("{}", stats.triangles)},
             {"Quality", std::string(kQualityNames[static_cast<std::size_t>(quality())])}}};
        m_frames.draw(canvas, figures);
    }
}

void Shell::drawIntro(Canvas& canvas) const {
    if (m_introSeconds < kIntroSeconds) {
        kke::drawIntro(canvas, m_introSeconds);
    }
}

Quality Shell::quality() const {
    return m_flagQuality.value_or(m_settings.quality.value_or(m_parts.screen.fittingQuality()));
}

void Shell::saveSettings() {
    report(m_settings.save());
}

void Shell::postNewMessages() {
    const auto errors = m_parts.app.log.errors();
    for (; m_errorsPosted < errors.size(); ++m_errorsPosted) {
        m_notices.post(NoticeKind::Error, errors[m_errorsPosted]);
    }
    const auto warnings = m_parts.app.log.warnings();
    for (; m_warningsPosted < std::min(warnings.size(), kMostWarningsShown + 1); ++m_warningsPosted) {
        m_notices.post(NoticeKind::Warning, m_warningsPosted < kMostWarningsShown
                                                ? warnings[m_warningsPosted]
                                                : "There are more warnings in the log.");
    }
}

void Shell::report(const Result<>& result) {
    if (!result) {
        m_parts.app.log.error("{}", result.error().message);
    }
}

} // namespace kke
