#pragma once

#include "battle/Gunnery.h"

#include <kke/render/DrawList.h>

namespace sea {

/// Draws the first ball's arc, and a ring where it ends: on the water, on land, or at the ship that is aimed at.
/// `shift` moves its start from where the ship is to where it is drawn.
void drawAim(kke::DrawList& draws, const Sea& sea, const Ship& ship, const Aim& aim, kke::Vec3 shift);

} // namespace sea
