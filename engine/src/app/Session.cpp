#include "app/Session.h"

#include "app/Loading.h"
#include "app/Timings.h"

namespace kke {
namespace {

constexpr std::chrono::milliseconds kQuietReload{400}; ///< A loading screen for less would be a flash.

std::vector<std::unique_ptr<Panel>> makeGuestPanels(InputMap& input) {
    std::vector<std::unique_ptr<Panel>> panels;
    for (int seat = 1; seat < input.players(); ++seat) {
        panels.push_back(std::make_unique<Panel>(input, PanelSettings{.title = seatName(seat), .player = seat}));
    }
    return panels;
}

Saves savesFor(const Launch& launch, const Path& folder) {
    return launch.replay ? Saves::replaying(launch.replay->header().saves, launch.log) : Saves(folder, launch.log);
}

} // namespace

Session::Session(const Parts& parts)
    : m_input({.players = parts.launch.game.seats}),
      m_panel(m_input, {.title = parts.launch.game.title}),
      m_guestPanels(makeGuestPanels(m_input)),
      m_audio(parts.launch.log, {.output = parts.launch.window ? AudioOutput::Device : AudioOutput::Silent,
                                 .seed = parts.launch.options.seed}),
      m_saves(savesFor(parts.launch, parts.dataFolder)),
      m_online(parts.launch.game, parts.launch.options, m_panel, parts.launch.log),
      m_app{parts.launch.log, parts.workers, parts.catalog, m_input, m_panel, m_audio, m_saves, m_online} {
    const Options& options = parts.launch.options;
    m_app.dedicated = options.online.dedicated;
    m_app.headless = parts.launch.window == nullptr;
    m_app.guestPanels = m_guestPanels;
    m_app.gameFolder = parts.launch.game.folder;
    m_app.scriptsFolder = options.scriptsFolder.value_or(m_app.gameFolder / "scripts");
    m_app.userFolder = parts.dataFolder;
    m_app.seed = options.seed;
    m_app.scene = options.scene;
    m_app.mood = parts.mood;
    m_app.showProgress = [](const std::string& /*words*/, float /*progress*/) {};
    m_app.command = [this](std::string words) { m_commands.push_back(std::move(words)); };
    m_app.dependOn = parts.dependOn;
}

Result<std::unique_ptr<Session>> Session::load(const Parts& parts, Session* follow) {
    const Launch& launch = parts.launch;
    std::unique_ptr<Session> session(new Session(parts));
    std::vector<DeviceEvent> missed;
    const Stopwatch loading;
    auto game = loadGame(launch.game, session->m_app, launch.window.get(), parts.screen, parts.canvas, missed,
                         follow != nullptr ? kQuietReload : std::chrono::milliseconds(0));
    if (game) {
        session->m_game = std::move(*game);
        session->m_shell.emplace(Shell::Parts{session->m_app, parts.screen, parts.canvas, launch.window.get(),
                                              launch.options, &session->m_online},
                                 launch.game, parts.configFolder, follow != nullptr ? &follow->shell() : nullptr);
        session->m_shell->countLoading(static_cast<float>(loading.seconds()));
    }
    if (Session* going = game ? session.get() : follow) {
        for (const DeviceEvent& event : missed) {
            going->shell().handle(event);
        }
    }
    KKE_TRY(game);
    return session;
}

} // namespace kke
