#pragma once

#include "app/FolderWatcher.h"
#include "app/SceneWatcher.h"
#include "app/Session.h"
#include "app/Timings.h"

#include <set>

namespace kke {

/// Starts the game afresh whenever the file of --scene is saved, or one of its own scenes, moods or recipes.
class SceneReloader {
public:
    /// Before the first session is loaded, so that no save is missed. `parts` must outlive it.
    explicit SceneReloader(const Session::Parts& parts);

    /// Between frames. True when it has replaced `session`; after a failure the old one stands, with a notice.
    bool poll(std::unique_ptr<Session>& session);

    [[nodiscard]] int count() const { return m_count; }

private:
    [[nodiscard]] Result<SceneFile> readScene(const std::optional<std::string>& text) const;
    [[nodiscard]] Result<> reloadScene(std::unique_ptr<Session>& session);
    [[nodiscard]] Result<> reloadOwnFiles(std::unique_ptr<Session>& session, std::span<const Path> changed);

    const Session::Parts& m_parts;
    std::optional<SceneWatcher> m_watcher;
    std::optional<FolderWatcher> m_ownFiles;
    std::set<Path> m_waiting;             ///< Those that have changed since the last reload that worked.
    std::optional<std::string> m_playing; ///< The text of the scene that is.
    Stopwatch m_sincePoll;
    bool m_refused = false;
    int m_count = 0;
};

} // namespace kke
