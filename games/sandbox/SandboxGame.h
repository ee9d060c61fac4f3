#pragma once

#include <kke/app/Game.h>

namespace sandbox {

/// `game` is the folder, or the name, of the game whose scenes are edited; it may be empty.
[[nodiscard]] kke::Result<std::unique_ptr<kke::Game>> createGame(kke::App& app, const std::string& game);

} // namespace sandbox
