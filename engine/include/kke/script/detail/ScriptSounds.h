#pragma once

// What scripts are playing, as plain data. The `audio` module changes it in the tick, by the sounds' lengths and never
// by what a device does; `Scripting` makes it heard.

#include <kke/core/Math.h>
#include <kke/core/Result.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace kke {

struct ScriptVoice {
    enum class State { Playing, Ended, Stopped };

    int id = 0;
    std::string sound; ///< A built-in name, or a file in the game's folder.
    std::optional<Vec3> position;
    float volume = 1;
    float pitch = 1;
    float range = 40; ///< m
    bool loop = false;
    State state = State::Playing;
};

struct ScriptMusic {
    std::string sound; ///< Empty for none.
    float volume = 1;
    float fadeSeconds = 1;

    [[nodiscard]] bool operator==(const ScriptMusic&) const = default;
};

struct ScriptSounds {
    /// A queue, by rising id. A voice that is over stays for more ticks than one frame runs, so a view misses none.
    std::vector<ScriptVoice> voices;
    ScriptMusic music;
};

/// What there is to play.
struct SoundLibrary {
    std::vector<std::string> sounds; ///< The built-in names.
    std::vector<std::string> music;  ///< The built-in loops.

    /// The seconds that one of `sounds`, or a file in the game's folder, lasts: the same with any output.
    std::function<Result<float>(const std::string& sound)> length;
};

} // namespace kke
