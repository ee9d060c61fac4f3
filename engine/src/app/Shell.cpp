#include "app/Shell.h"

#include "app/Dialog.h"
#include "app/SettingsPage.h"

#include <kke/core/System.h>
#include <kke/ui/detail/FrameCard.h>
#include <kke/ui/detail/Splash.h>

#include <algorithm>

namespace kke {
namespace {

constexpr int kLeftButton = 1;
constexpr int kMiddleButton = 2;
constexpr int kRightButton = 3;
constexpr std::size_t kMaxWarningsShown = 6;

bool isPress(const DeviceEvent& event) {
    const bool isButton = event.kind == ControlKind::Key || event.kind == ControlKind::MouseButton ||
                          event.kind == ControlKind::PadButton;
    return event.type == DeviceEvent::Type::Control && isButton && event.value.x > 0;
}

void restLeftButton(Actions& actions, const InputMap& input) {
    for (const ActionId action : input.actions()) {
        if (std::ranges::contains(input.bindings(action), ControlSource{ControlKind::MouseButton, kLeftButton},
                                  &Binding::source)) {
            actions.set(action, {});
        }
    }
}

/// F1 is the developer's key. A game that has a view of its own there keeps it.
ActionId defineFrameTimes(InputMap& input) {
    const Binding usual = bind::key("F1");
    const bool taken = std::ranges::any_of(input.actions(), [&](ActionId action) {
        return std::ranges::contains(input.definition(action).defaults, usual.source, &Binding::source);
    });
    return input.define(
        {.id = "frame.times", .label = "Frame times", .defaults = {taken ? bind::key("F4") : usual}, .inMenus = true});
}

} // namespace

Shell::Shell(const Parts& parts, const GameDefinition& game, const Path& configFolder, const Shell* previous)
    : m_parts(parts),
      m_lobby(parts.app, parts.options.replay.has_value()),
      m_flagQuality(parts.options.quality),
      // Where nobody could close the menu again, it must not hold a replay up.
      m_pauses(game.pauses && (parts.window != nullptr || !parts.options.replay)),
      m_frameTimesAction(isPackedGame() ? std::nullopt : std::optional(defineFrameTimes(parts.app.input))),
      m_introSeconds(parts.window != nullptr && game.intro && !parts.options.skipIntro ? 0 : kIntroSeconds) {
    App& app = parts.app;
    if (!configFolder.empty()) {
        report(m_settings.load(configFolder / "settings.json", app.log));
        m_settings.frameTimes = m_settings.frameTimes && m_frameTimesAction;
        const Result<> bindings = app.input.load(configFolder / game.bindingsFile, app.log);
        report(bindings);
        m_savesBindings = true;
    }
    if (previous != nullptr) {
        takeOver(*previous);
    }
    applySettings();
    applyInterfaceSize();
    if (parts.window != nullptr && app.input.find("look")) {
        app.panel.addStatus([this] {
            const bool needsClick = !m_mouseCaptured && !m_parts.app.freeMouse && !inAnyMenu() &&
                                    m_parts.app.input.lastDevice() == DeviceClass::KeyboardMouse;
            return std::string(needsClick ? "Click to look around with the mouse" : "");
        });
    }
    if (game.online && parts.online != nullptr) {
        m_onlinePage.emplace(*parts.online, parts.options.online, configFolder, app.log);
    }
    addRows();
    postNewMessages();
}

void Shell::takeOver(const Shell& previous) {
    m_settings = previous.m_settings;
    m_flagQuality = previous.m_flagQuality;
    m_fullScreen = previous.m_fullScreen;
    m_warningsPosted = previous.m_warningsPosted;
    m_errorsPosted = previous.m_errorsPosted;
    m_frames = previous.m_frames;
    m_introSeconds = kIntroSeconds;
    m_mouseCaptured = previous.m_mouseCaptured;
    m_dragging = previous.m_dragging;

    InputMap& input = m_parts.app.input;
    const InputMap& before = previous.m_parts.app.input;
    for (int player = 0; player < input.players() && !m_savesBindings; ++player) { // No file has kept them.
        for (const ActionId action : input.actions()) {
            if (const ActionId old = before.find(input.definition(action).id)) {
                const std::span<const Binding> chosen = before.bindings(old, player);
                input.setBindings(action, {chosen.begin(), chosen.end()}, player);
            }
        }
    }

    m_lobby.takeOver(previous.m_lobby);
    m_devices = previous.m_devices;
    for (const DeviceEvent& event : m_devices.events()) {
        m_lobby.handle(event);
    }
}

void Shell::addRows() {
    const auto chooseQuality = [this](int index) {
        m_flagQuality.reset();
        m_settings.quality = static_cast<Quality>(index);
        saveSettings();
    };
    const SettingsPage page{.settings = m_settings,
                            .quality = {[this] { return static_cast<int>(quality()); }, chooseQuality},
                            .offersVsync = m_parts.screen.canTurnOffVsync(),
                            .changed = [this] {
                                applySettings();
                                saveSettings();
                            }};
    for (Page* menu : {&m_parts.app.panel.menu(), &m_parts.app.panel.startMenu()}) {
        m_lobby.addPlayersPage(*menu);
        if (m_onlinePage) {
            m_onlinePage->addTo(*menu);
        }
        page.addRowsTo(menu->subPage("Settings"));
        menu->controls().button("Quit", [this] { askToQuit(); });
    }
}

void Shell::applySettings() {
    App& app = m_parts.app;
    app.audio.setMasterVolume(m_settings.volume);
    app.audio.setMusicVolume(m_settings.musicVolume);
    app.audio.setEffectsVolume(m_settings.effectsVolume);
    app.cameraShake = m_settings.cameraShake;

    // In the input map, and so before a tick's actions are made: a replay holds them as they were meant.
    const Vec2 way{1, m_settings.invertY ? -1 : 1};
    app.input.setScale(app.input.find("look"), way * m_settings.mouseSensitivity);
    for (int player = 0; player < app.input.players(); ++player) {
        app.input.setScale(app.input.find("look.rate"), way * m_settings.stickSensitivity, player);
    }

    report(m_parts.screen.setVsync(m_settings.vsync));
    if (m_parts.window != nullptr && std::exchange(m_fullScreen, m_settings.fullScreen) != m_settings.fullScreen) {
        m_parts.window->setFullScreen(m_fullScreen);
    }
}

void Shell::applyInterfaceSize() {
    m_parts.app.panel.setZoom(m_settings.interfaceSize);
    m_lobby.setZoom(m_settings.interfaceSize);
    m_parts.canvas.setZoom(m_settings.interfaceSize);
    m_parts.app.interfaceSize = m_settings.interfaceSize;
}

void Shell::askToQuit() {
    if (m_parts.app.asksBeforeQuitting && !m_parts.options.replay) {
        m_parts.app.panel.close();
        m_quitAsked = true;
    } else {
        m_parts.app.quit = true;
    }
}

void Shell::fill(TickInput& input) {
    input.typed = m_typing.takeTyped();
    input.quitAsked = std::exchange(m_quitAsked, false);
}

bool Shell::inAnyMenu() const {
    const App& app = m_parts.app;
    return app.panel.isOpen() || (app.dialog != nullptr && app.dialog->takesControls());
}

void Shell::handle(const DeviceEvent& event) {
    if (m_typing.handle(event, m_parts.app)) {
        return;
    }
    if (isPress(event)) {
        m_introSeconds = kIntroSeconds;
    }
    if (event.type == DeviceEvent::Type::Control && event.kind == ControlKind::MouseButton && !inAnyMenu()) {
        if (m_parts.app.freeMouse && (event.code == kRightButton || event.code == kMiddleButton)) {
            m_mouseCaptured = m_dragging = isPress(event);
        } else if (!m_parts.app.freeMouse && event.code == kLeftButton && isPress(event)) {
            m_mouseCaptured = true;
            m_dragging = false;
        }
    }
    m_mouseCaptured = m_mouseCaptured && event.type != DeviceEvent::Type::FocusLost;

    // A captured mouse looks round and has no pointer; a free one only points.
    const auto unused = m_mouseCaptured ? DeviceEvent::Type::Position : DeviceEvent::Type::Motion;
    if (event.type != unused) {
        m_devices.note(event);
        m_lobby.handle(event);
    }
}

bool Shell::tickDialog(const Actions& actions) {
    Actions seen = actions;
    if (m_pointerHidden) {
        seen.pointer = Actions().pointer;
    }
    return m_parts.app.dialog != nullptr && m_parts.app.dialog->tick(seen, m_parts.canvas);
}

void Shell::tick(Actions& actions) {
    App& app = m_parts.app;
    const bool typing = app.panel.isTyping();
    const bool taken = tickDialog(actions);
    const PanelEvents events = taken ? PanelEvents{} : app.panel.tick(actions);
    if (events.moved || events.activated || events.opened || events.closed) {
        app.audio.play(events.moved ? "ui_tick" : "ui_accept", {.volume = 0.5f});
    }
    if (events.bindingsChanged && m_savesBindings) {
        report(app.input.save());
    }
    if (m_frameTimesAction && actions.pressed(*m_frameTimesAction)) {
        m_settings.frameTimes = !m_settings.frameTimes;
        saveSettings();
    }

    app.input.setMenuOpen(inAnyMenu());
    const ActionState click = actions.state(app.input.find("ui.click"));
    if (!click.held) {
        applyInterfaceSize(); // Not sooner, or its own slider would move under the pointer that drags it.
    }
    if (m_clickTaken || (taken && click.pressed)) {
        restLeftButton(actions, app.input);
        m_clickTaken = click.held && !click.released;
    }
    if (std::exchange(m_mouseWasFree, app.freeMouse) && !app.freeMouse) {
        m_mouseCaptured = true;
        m_dragging = false;
    }
    m_mouseCaptured = m_mouseCaptured && !taken && !inAnyMenu() && m_dragging == app.freeMouse;
    if (std::exchange(m_pointerHidden, m_mouseCaptured)) {
        actions.pointer = Actions().pointer;
    }
    if (m_parts.window != nullptr) {
        m_parts.window->setMouseCaptured(m_mouseCaptured);
    }
    if (typing) { // A recording of the cursor's way over the keys would spell a password out.
        Actions resting;
        resting.pictureSize = actions.pictureSize;
        resting.style = actions.style;
        actions = resting;
    }
    if (const auto notice = m_parts.online != nullptr ? m_parts.online->takeNotice() : std::nullopt) {
        m_notices.post(NoticeKind::Warning, *notice);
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

void Shell::countLoading(float seconds) {
    m_introSeconds += std::min(seconds, kSunriseSeconds);
}

std::vector<FrameFigure> Shell::figures() const {
    const RenderStats stats = m_parts.screen.stats();
    std::vector<FrameFigure> all{{"Tick", formatText("{:.2f} ms", m_tickMilliseconds)},
                                 {"Draw calls", formatText("{}", stats.drawCalls)},
                                 {"Triangles", formatText("{}", stats.triangles)},
                                 {"Quality", std::string(kQualityNames[static_cast<std::size_t>(quality())])}};
    if (m_parts.app.figures) {
        std::ranges::move(m_parts.app.figures(), std::back_inserter(all));
    }
    return all;
}

void Shell::draw(Canvas& canvas, Game& game) const {
    const std::vector<FrameFigure> lines = m_settings.frameTimes ? figures() : std::vector<FrameFigure>();
    if (Dialog* dialog = m_parts.app.dialog) {
        dialog->keepClearOf(m_settings.frameTimes ? frameCardPlace(canvas.size(), lines.size()) : Rect());
    }
    game.drawInterface(canvas);
    m_parts.app.panel.draw(canvas);
    m_lobby.draw(canvas);
    m_notices.draw(canvas);
    if (m_settings.frameTimes) {
        m_frames.draw(canvas, lines);
    }
}

void Shell::drawIntro(Canvas& canvas) const {
    if (m_introSeconds < kIntroSeconds) {
        kke::drawIntro(canvas, m_introSeconds);
    }
}

bool Shell::pausesWorld() const {
    if (m_parts.online != nullptr && m_parts.online->isActive()) {
        return false;
    }
    return m_pauses && (m_parts.app.panel.isOpen() || m_lobby.wantsPause()) && !m_parts.app.panel.inStartMenu();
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
        if (m_parts.app.dialog == nullptr || !m_parts.app.dialog->shows(errors[m_errorsPosted])) {
            m_notices.post(NoticeKind::Error, errors[m_errorsPosted]);
        }
    }
    const auto warnings = m_parts.app.log.warnings();
    for (; m_warningsPosted < warnings.size(); ++m_warningsPosted) {
        if (++m_ownWarnings <= kMaxWarningsShown) {
            m_notices.post(NoticeKind::Warning, warnings[m_warningsPosted]);
        } else if (m_ownWarnings == kMaxWarningsShown + 1) {
            m_notices.post(NoticeKind::Warning, "There are more warnings in the log.");
        }
    }
}

void Shell::report(const Result<>& result) {
    if (!result) {
        m_parts.app.log.error("{}", result.error().message);
    }
}

} // namespace kke
