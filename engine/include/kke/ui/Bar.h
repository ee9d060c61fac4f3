#pragma once

// A meter, as the engine's own panels draw it.
//
//     drawBar(canvas, Rect::at({20, 20}, {160, 8}), health / fullHealth, theme::kGood);

#include <kke/ui/Canvas.h>

namespace kke {

/// A track with round ends, filled from the left. `fraction` is held to 0..1.
void drawBar(Canvas& canvas, const Rect& rect, float fraction, UiColor color,
             UiColor track = theme::kText.faded(0.18f));

} // namespace kke
