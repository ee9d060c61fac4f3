#pragma once

// What one player reads while they sail.

#include "play/Helmsman.h"

#include <kke/app/Game.h>

namespace sea {

struct HudView {
    const Battle& battle;
    const Helmsman& helmsman;
    const kke::Camera& camera;
    kke::Rect area; ///< The player's part of the canvas.
    kke::Prompts prompts;
    float fraction = 1;
};

/// The wind, the sails, the hull and the guns, in the bottom right corner.
void drawGauges(kke::Canvas& canvas, const HudView& view);

/// Names and health over other ships, arrows to those out of sight, and marks over cargo.
void drawMarkers(kke::Canvas& canvas, const HudView& view);

/// Those, the controls, the score, and word of a sinking or a victory.
void drawHud(kke::Canvas& canvas, const HudView& view);

} // namespace sea
