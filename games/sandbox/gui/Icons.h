#pragma once

#include "gui/Style.h"

#include <kke/ui/Canvas.h>

namespace sandbox {

// clang-format off
enum class Icon {
    None, Menu, New, Open, Save, SaveAs, Undo, Redo, Move, Turn, Scale, Place, Sculpt, Paint, Snap, Grid, Collision,
    Paths, Play, Search, Down, Help, Copy, Delete, Drop, Split, Focus, Object, Light, Herd, Water, Food, Spawn, Tick, Up,
};
// clang-format on

/// A line drawing, 16 points across at a `scale` of 1.
void drawIcon(kke::Canvas& canvas, Icon icon, Vec2 center, UiColor color, float scale = 1);

} // namespace sandbox
