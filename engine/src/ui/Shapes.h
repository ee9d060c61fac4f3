#pragma once

#include <kke/ui/Canvas.h>

namespace kke {

/// Right, down, left or up, as a unit vector on the screen.
inline constexpr Vec2 kRightwards{1, 0};
inline constexpr Vec2 kDownwards{0, 1};
inline constexpr Vec2 kLeftwards{-1, 0};
inline constexpr Vec2 kUpwards{0, -1};

void drawChevron(Canvas& canvas, Vec2 center, Vec2 direction, float radius, UiColor color);
void drawArrowhead(Canvas& canvas, Vec2 center, Vec2 direction, float radius, UiColor color);

/// A line with round ends.
void drawStroke(Canvas& canvas, Vec2 from, Vec2 to, float thickness, UiColor color);

/// A hairline across a card.
void drawRule(Canvas& canvas, float left, float right, float y, float opacity = 1);

/// One line of plain text whose middle is at the position's y. Returns its width.
float drawLabel(Canvas& canvas, Vec2 position, std::string_view words, TextStyle style);

[[nodiscard]] UiColor mixColors(UiColor from, UiColor to, float fraction);

} // namespace kke
