#pragma once

// The game's rows in the menu, and what it draws over the picture.

#include "Levels.h"

#include <kke/app/App.h>

namespace parkour {

/// A row's command is one of these, followed by a level's id or a station's name.
inline constexpr std::string_view kGoToLevel = "level ";
inline constexpr std::string_view kGoToStation = "station ";

void addMenuRows(kke::App& app, std::span<const LevelEntry> scenes, std::span<const Station> stations);

/// The main controls, the station's hint, and the lava's `flash`, 0..1.
void drawHud(kke::Canvas& canvas, const kke::InputMap& input, const Stage& stage, float flash);

} // namespace parkour
