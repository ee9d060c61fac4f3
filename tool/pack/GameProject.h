#pragma once

#include <kke/core/Value.h>
#include <kke/scene/GameManifest.h>

#include <string>
#include <vector>

namespace kke::tool {

/// A game's folder, and the program that plays it.
struct GameProject {
    Path folder;
    GameManifest manifest;
    Path program;
    bool isLua = false; ///< `program` is then `kke_player`, which has to be told the folder.
    Path data;          ///< The engine's files, as `program` finds them.
    Path home;          ///< Where within `data` the program looks for the game's own.

    [[nodiscard]] static Result<GameProject> find(const Path& folder, Log& log);

    /// Relative to `folder`, and without its builds, its tests or its `assets`.
    [[nodiscard]] std::vector<Path> files() const;

    /// Those of files() that a player has no use for: C++, CMake and notes.
    [[nodiscard]] static bool isSource(const Path& file);

    [[nodiscard]] std::vector<Path> inputScripts() const;
};

/// Plays headless and returns the report; the error holds what the game printed. `scratch` is a folder to write in.
[[nodiscard]] Result<Value> playUnseen(std::vector<std::string> command, const Path& scratch);

} // namespace kke::tool
