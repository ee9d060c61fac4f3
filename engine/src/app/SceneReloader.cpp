#include "app/SceneReloader.h"

#include <kke/scene/SceneFile.h>

namespace kke {

SceneReloader::SceneReloader(const Session::Parts& parts) : m_parts(parts) {
    if (const auto& file = parts.launch.options.scene; file && parts.launch.game.reloadsScene) {
        m_playing = m_watcher.emplace(*file).text();
    }
}

bool SceneReloader::poll(std::unique_ptr<Session>& session) {
    if (!m_watcher || !m_watcher->poll(m_sincePoll.lap())) {
        return false;
    }
    const Options& options = m_parts.launch.options;
    Log& log = m_parts.launch.log;
    if (options.record || options.replay || session->online().isActive()) {
        if (!std::exchange(m_refused, true)) {
            log.info("{} has changed, but a scene is not reloaded while recording, replaying or online",
                     options.scene->string());
        }
        return false;
    }
    const Result<> reloaded = reload(session);
    if (reloaded) {
        ++m_count;
        log.info("reloaded {}", options.scene->string());
        session->shell().notify(NoticeKind::Info, "Reloaded " + options.scene->filename().string());
    } else {
        log.error("{}", reloaded.error().message);
        session->shell().notify(NoticeKind::Error, reloaded.error().message); // The log passes a repeat over.
    }
    return reloaded.has_value();
}

/// Its warnings are the game's to give.
Result<SceneFile> SceneReloader::readScene(const std::optional<std::string>& text) const {
    Log quiet({.print = false});
    const Path& file = *m_parts.launch.options.scene;
    if (!text) {
        return SceneFile::load(file, quiet);
    }
    return DataFile::parse(*text, DataFile::find(file).value_or(file)).and_then([&](const DataFile& data) {
        return SceneFile::read(data, quiet);
    });
}

Result<> SceneReloader::reload(std::unique_ptr<Session>& session) {
    const auto scene = readScene(m_watcher->text());
    KKE_TRY(scene);
    auto fresh = Session::load(m_parts, session.get());
    KKE_TRY(fresh);

    // Whoever moves the spawn wants to see where it is.
    const auto before = readScene(std::exchange(m_playing, m_watcher->text()));
    if (std::optional<Vantage> vantage = session->game().vantage();
        vantage && before && before->spawn == scene->spawn) {
        const Vec2 spot = onGround(vantage->feet);
        vantage->feet.y += scene->ground.surface().at(spot) - before->ground.surface().at(spot);
        (*fresh)->game().resume(*vantage);
    }
    session = std::move(*fresh);
    return {};
}

} // namespace kke
