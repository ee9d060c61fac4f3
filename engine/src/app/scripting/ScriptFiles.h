#pragma once

// Joins a ScriptHost to the disk: its folder of scripts, reload on save, and the file behind `store`. A recording
// carries all three, so it replays after the files have changed.
//
//     ScriptFiles files(host, app.saves, app.log);
//     KKE_TRY(files.start(folder));                                    // while the game is created
//     for (auto& words : files.poll(realSeconds)) app.command(words);  // every frame, outside the tick
//     files.stop();                                                    // while all that the modules borrow still lives

#include <kke/app/Saves.h>
#include <kke/script/detail/ScriptWatcher.h>

namespace kke {

class ScriptFiles {
public:
    /// All three must outlive it.
    ScriptFiles(ScriptHost& host, Saves& saves, Log& log) : m_host(host), m_saves(saves), m_log(log) {}

    /// Loads the store, reads the scripts and starts the host. Fails when the folder cannot be read.
    [[nodiscard]] Result<> start(const Path& folder);

    /// `seconds` have passed since the last call. Gives the commands for files that were saved, none in a replay, and
    /// writes a changed store every two seconds.
    [[nodiscard]] std::vector<std::string> poll(float seconds);

    /// Stops the host, and writes the store.
    void stop();

private:
    void loadStore();
    void writeStore();

    ScriptHost& m_host;
    Saves& m_saves;
    Log& m_log;
    std::optional<ScriptWatcher> m_watcher;
    float m_sinceWrite = 0; ///< s
    std::uint64_t m_writtenRevision = 0;
    bool m_writeFailed = false;
};

} // namespace kke
