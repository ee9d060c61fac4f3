#pragma once

// The rows of the start menu and the pause menu. They read the battle, and change it only through commands.

#include "play/Players.h"

#include <kke/app/App.h>

namespace sea {

namespace command {

inline constexpr std::string_view kSetSail = "sail";
inline constexpr std::string_view kStartMenu = "menu";
inline constexpr std::string_view kRebuildFort = "fort";
inline constexpr std::string_view kShip = "ship";  ///< And a seat and the index of a class.
inline constexpr std::string_view kOption = "set"; ///< And an option's name and value.

} // namespace command

/// For every seat. `battle` and `players` must outlive the rows.
void addMenuRows(kke::App& app, const Battle& battle, const Players& players);

} // namespace sea
