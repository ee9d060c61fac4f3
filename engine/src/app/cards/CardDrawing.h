#pragma once

#include "app/cards/CardLayout.h"

namespace kke::cards {

struct Look {
    int focus = 0; ///< The `control` of the button that is lit.
    float opacity = 1;
};

void drawCard(Canvas& canvas, const Prompts& prompts, const Card& card, const Look& look);

/// Both keep clear of what is `taken`, and add their own places to it.
void drawBanner(Canvas& canvas, const Prompts& prompts, const UiMessage& banner, std::vector<Rect>& taken);
void drawToast(Canvas& canvas, const Prompts& prompts, const UiMessage& toast, std::vector<Rect>& taken);

} // namespace kke::cards
