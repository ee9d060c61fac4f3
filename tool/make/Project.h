#pragma once

#include <kke/core/Files.h>

#include <map>
#include <string>

namespace kke::tool {

struct ProjectSettings {
    Path folder;      ///< Absolute, with no links in it. The game is named after it.
    std::string from; ///< One of the engine's games; empty for the template.
    bool cpp = false; ///< Whether a game that needs no C++ gets some all the same.
};

/// The bytes of each file, by its path from the game's folder.
using ProjectFiles = std::map<Path, std::string>;

/// It writes nothing.
[[nodiscard]] Result<ProjectFiles> draftProject(const ProjectSettings& settings);

} // namespace kke::tool
