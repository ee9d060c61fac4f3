#include "app/SceneReloader.h"

#include <kke/assets/detail/Recipe.h>
#include <kke/core/System.h>
#include <kke/scene/SceneFile.h>

#include <algorithm>

namespace kke {
namespace {

/// A script that met a broken file would stop, and leave the player in an empty world.
Result<> checkSavedFile(const Path& file, const Path& gameFolder) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        return {};
    }
    Log quiet({.print = false});
    const Path within = file.lexically_relative(gameFolder);
    const bool sharedCode =
        std::ranges::any_of(within, [](const Path& step) { return step.string().starts_with('_'); });
    if (file.stem().extension() == ".scene") {
        KKE_TRY(SceneFile::load(file, quiet));
    } else if (*within.begin() == "moods") {
        KKE_TRY(Mood::load(file, quiet));
    } else if (file.extension() == ".lua" && !sharedCode) {
        KKE_TRY(loadRecipe(file, quiet));
    }
    return {};
}

} // namespace

SceneReloader::SceneReloader(const Session::Parts& parts) : m_parts(parts) {
    if (const auto& file = parts.launch.options.scene; file && parts.launch.game.reloadsScene) {
        m_playing = m_watcher.emplace(*file).text();
    }
    if (const GameDefinition& game = parts.launch.game; game.reloadsScene && !isPackedGame()) {
        m_ownFiles.emplace(std::vector{game.folder / "scenes", game.folder / "moods", game.folder / "assets"});
    }
}

bool SceneReloader::poll(std::unique_ptr<Session>& session) {
    const Options& options = m_parts.launch.options;
    const double seconds = m_sincePoll.lap();
    const bool sceneSaved = m_watcher && m_watcher->poll(seconds);
    std::vector<Path> changed = m_ownFiles ? m_ownFiles->poll(seconds) : std::vector<Path>();
    std::erase_if(changed, [&](const Path& file) {
        std::error_code ignored;
        return options.scene && std::filesystem::equivalent(file, *options.scene, ignored);
    });
    if (!sceneSaved && changed.empty()) {
        return false;
    }
    const Path saved = sceneSaved ? *options.scene : changed.front();
    Log& log = m_parts.launch.log;
    if (options.record || options.replay || session->online().isActive()) {
        if (!std::exchange(m_refused, true)) {
            log.info("{} has changed, but a scene is not reloaded while recording, replaying or online",
                     saved.string());
        }
        return false;
    }
    Result<> reloaded = changed.empty() ? Result<>() : reloadOwnFiles(session, changed);
    if (reloaded && sceneSaved) {
        reloaded = reloadScene(session);
    }
    if (reloaded) {
        ++m_count;
        log.info("reloaded {}", saved.string());
        session->shell().notify(NoticeKind::Info, "Reloaded " + saved.filename().string());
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

Result<> SceneReloader::reloadOwnFiles(std::unique_ptr<Session>& session, std::span<const Path> changed) {
    const Path& folder = m_parts.launch.game.folder;
    m_waiting.insert(changed.begin(), changed.end());
    bool newArt = false;
    for (const Path& file : m_waiting) {
        KKE_TRY(checkSavedFile(file, folder));
        newArt = newArt || *file.lexically_relative(folder).begin() == "assets";
    }
    if (newArt) {
        auto catalog = openCatalog(m_parts.launch);
        KKE_TRY(catalog);
        m_parts.catalog = std::move(*catalog);
    }
    auto fresh = Session::load(m_parts, session.get());
    KKE_TRY(fresh);
    if (const std::optional<Vantage> vantage = session->game().vantage()) {
        (*fresh)->game().resume(*vantage);
    }
    m_waiting.clear();
    session = std::move(*fresh);
    return {};
}

Result<> SceneReloader::reloadScene(std::unique_ptr<Session>& session) {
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
