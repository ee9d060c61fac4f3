#pragma once

#include "app/cards/CardLayout.h"

namespace kke::cards {

/// Buttons go by their `control`, and 0 is none. Only those that may be pressed count.
[[nodiscard]] const Box* findButton(const Card& card, int control);
[[nodiscard]] int buttonAt(const Card& card, Vec2 point);

/// `control` if it is on the card, and otherwise the card's first button.
[[nodiscard]] int validFocus(const Card& card, int control);

/// The nearest button in `direction`, a unit vector on the screen. Past the last it starts from the other side.
[[nodiscard]] int nextButton(const Card& card, int control, Vec2 direction);

} // namespace kke::cards
