#pragma once

#include <kke/core/Files.h>

#include <map>
#include <string>

namespace kke::tool {

/// The folders of the games that come with the engine, by their programs' names.
[[nodiscard]] std::map<std::string, Path> ownGames();

} // namespace kke::tool
