#pragma once

// Where the parts of a menu lie, in points. No font is asked, so the logic finds the same places with nothing drawn.

#include "ui/PageRow.h"

#include <kke/ui/Canvas.h>

#include <span>
#include <vector>

namespace kke {

inline constexpr float kCardPadding = 16;
inline constexpr float kRowPadding = 12;
inline constexpr float kRowHeight = 36;
inline constexpr TextStyle kMenuText{.size = 13, .weight = FontWeight::Regular, .color = theme::kMuted};

struct MenuLayout {
    Rect card;
    Rect header;
    Rect list; ///< The window through which the rows are seen.
    Rect scrollTrack;
    Rect footer;
    std::vector<Rect> rows; ///< With the list scrolled to its top.
    float maxScroll = 0;

    /// `area` is the picture's size in points.
    MenuLayout(std::span<const PageRow> pageRows, Vec2 area, const InputMap& input);

    [[nodiscard]] Rect scrollThumb(float scroll) const;
};

/// The number of lines that a TextRow of this place has room for.
[[nodiscard]] int textLinesIn(const Rect& row);

/// A choice's arrows and the word between them.
[[nodiscard]] Rect choiceArea(const Rect& row);
[[nodiscard]] Rect sliderTrack(const Rect& row);
[[nodiscard]] Rect bindingCell(const Rect& row, int column);

} // namespace kke
