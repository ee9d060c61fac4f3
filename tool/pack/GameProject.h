#pragma once

#include "make/Programs.h"

#include <kke/scene/GameManifest.h>

#include <vector>

namespace kke::tool {

/// A game's folder, and the program that plays it.
struct GameProject {
    Path folder;
    GameManifest manifest;
    CommandLine command; ///< It starts with the program.
    Path data;           ///< The engine's files, as the program finds them.
    Path home;           ///< Where within `data` the program looks for the game's own.

    std::vector<Path> files;        ///< Within `folder`; not its builds, its tests, its editor's files or its `assets`.
    std::vector<Path> assets;       ///< Whole paths, as are the next two.
    std::vector<Path> inputScripts; ///< Of its tests.
    std::vector<Path> engineFiles;  ///< Those of `data` that are asked for by name: not the kit, which has a catalog.

    /// A game in C++ is built first.
    [[nodiscard]] static Result<GameProject> find(const Path& folder, Log& log);

    /// Those of `files` that a player has no use for: C++, CMake and notes.
    [[nodiscard]] static bool isSource(const Path& file);
};

} // namespace kke::tool
