#pragma once

#include <kke/script/ScriptHost.h>

namespace kke {

/// Turns saves in a folder of scripts into commands for ScriptHost::beginTick. It reads the disk, so it belongs outside
/// the tick. A change counts once it has stood for 0.1 s, and a deletion or an emptied file after 0.3 s: editors write
/// in pieces, and save by renaming.
class ScriptWatcher {
public:
    /// `running` is what the host was started with.
    ScriptWatcher(Path folder, ScriptSources running);

    /// `seconds` have passed since the last call. It looks ten times a second at most.
    [[nodiscard]] std::vector<std::string> poll(float seconds);

private:
    struct Sighting {
        std::optional<std::string> text; ///< Nothing for a file that is not there.
        std::filesystem::file_time_type written;
        float age = 0; ///< s for which it has been so.
    };

    void look(float seconds);

    Path m_folder;
    ScriptSources m_running;
    std::map<std::string, Sighting> m_seen;
    float m_sinceLook = 0; ///< s
};

} // namespace kke
