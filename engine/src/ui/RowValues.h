#pragma once

#include "ui/PageRow.h"

namespace kke {

/// Moves a toggle, choice or slider one step; `direction` is -1 or 1. False when that changed nothing.
bool stepRow(const PageRow& row, int direction);

/// Sets the step nearest to `fraction` of the way along. False when that changed nothing.
bool setSlider(const SliderRow& slider, float fraction);

[[nodiscard]] float sliderFraction(const SliderRow& slider);
[[nodiscard]] std::string sliderText(const SliderRow& slider);

/// Within the options, whatever the game's variable holds.
[[nodiscard]] int chosenIndex(const ChoiceRow& choice);

} // namespace kke
