#pragma once

#include "ui/Menu.h"

namespace kke {

void drawMenu(Canvas& canvas, const MenuView& view, const Prompts& prompts);

} // namespace kke
