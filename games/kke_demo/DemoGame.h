#pragma once

#include <kke/app/Game.h>

namespace parkour {

struct DemoFlags {
    std::string level = "course"; ///< An id or a file.
    int courseArt = 1;
    std::string character; ///< A humanoid model's name or file; empty for the mannequin.
    kke::Path skin;        ///< A picture to paint it with; may be empty.
};

[[nodiscard]] kke::Result<std::unique_ptr<kke::Game>> createGame(kke::App& app, const DemoFlags& flags);

} // namespace parkour
