#pragma once

#include "app/SceneWatcher.h"
#include "app/Session.h"
#include "app/Timings.h"

namespace kke {

/// Starts the game afresh whenever the file of --scene is saved.
class SceneReloader {
public:
    /// Before the first session is loaded, so that no save is missed. `parts` must outlive it.
    explicit SceneReloader(const Session::Parts& parts);

    /// Between frames. True when it has replaced `session`; after a failure the old one stands, with a notice.
    bool poll(std::unique_ptr<Session>& session);

    [[nodiscard]] int count() const { return m_count; }

private:
    [[nodiscard]] Result<SceneFile> readScene(const std::optional<std::string>& text) const;
    [[nodiscard]] Result<> reload(std::unique_ptr<Session>& session);

    const Session::Parts& m_parts;
    std::optional<SceneWatcher> m_watcher;
    std::optional<std::string> m_playing; ///< The text of the scene that is.
    Stopwatch m_sincePoll;
    bool m_refused = false;
    int m_count = 0;
};

} // namespace kke
