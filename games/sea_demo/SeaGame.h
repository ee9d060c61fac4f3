#pragma once

#include "SeaSetup.h"

#include <kke/app/Game.h>

namespace sea {

[[nodiscard]] kke::Result<std::unique_ptr<kke::Game>> createGame(kke::App& app, const SeaFlags& flags);

} // namespace sea
