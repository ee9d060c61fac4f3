#pragma once

#include <kke/script/ScriptModule.h>
#include <kke/script/detail/ScriptSounds.h>

#include <map>
#include <set>

namespace kke::script {

/// Keeps ScriptSounds for the `audio` functions: who plays what, and the tick at which each sound ends. What is wrong
/// throws ScriptError.
class Jukebox {
public:
    Jukebox(ScriptSounds& sounds, SoundLibrary library) : m_sounds(sounds), m_library(std::move(library)) {}

    [[nodiscard]] const SoundLibrary& library() const { return m_library; }

    /// The name under which a built-in sound or a file plays. It reads a file that is new.
    [[nodiscard]] std::string resolve(const std::string& sound, bool asMusic = false);

    /// Gives its id. `voice.sound` comes from resolve().
    int play(ScriptId script, ScriptVoice voice);

    /// Null once it is over.
    [[nodiscard]] ScriptVoice* playing(int id);
    void stop(int id);
    void stopLoops(ScriptId script);

    void setMusic(ScriptId script, ScriptMusic music);

    void tick();
    void forget(ScriptId script);
    void hashState(StateHash& hash) const;

private:
    struct Run {
        ScriptId owner;
        std::int64_t end = 0; ///< The tick.
    };

    [[nodiscard]] float lengthOf(const std::string& sound) const;

    ScriptSounds& m_sounds;
    SoundLibrary m_library;
    std::set<std::string> m_files;
    std::map<int, Run> m_runs;
    std::vector<std::pair<ScriptId, ScriptMusic>> m_music; ///< Each script's wish. The last is heard.
    std::int64_t m_tick = 0;
    int m_lastId = 0;
};

} // namespace kke::script
