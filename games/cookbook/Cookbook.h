#pragma once

#include <kke/app/Game.h>

namespace cookbook {

struct CookbookFlags {
    std::string view = "third";
    int mannequins = 1;
};

[[nodiscard]] kke::Result<std::unique_ptr<kke::Game>> createGame(kke::App& app, const CookbookFlags& flags);

} // namespace cookbook
