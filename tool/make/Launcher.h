#pragma once

#include "make/Programs.h"

#include <kke/core/Log.h>

#include <expected>
#include <string_view>

namespace kke::tool {

/// `kke play` and `kke verify` take a game, and hand the rest to it.
struct GameCall {
    Path game = ".";
    std::vector<std::string> flags;
};

[[nodiscard]] bool asksForHelp(std::string_view word);

/// After help or a complaint has been printed, the error is the exit status.
[[nodiscard]] std::expected<GameCall, int> parseGameCall(int argc, const char* const* argv, std::string_view help);

/// What plays a game's folder, or a lone .lua or .cpp file. A game in C++ is built first.
[[nodiscard]] Result<CommandLine> prepareGame(const Path& game, Log& log);

} // namespace kke::tool
