#pragma once

#include <kke/ui/Theme.h>

namespace sandbox {

using kke::Rect;
using kke::UiColor;
using kke::Vec2;

namespace style {

inline constexpr UiColor kBar{0x1d1815};
inline constexpr UiColor kPanel{0x28211c};
inline constexpr UiColor kWell{0x191411};   ///< Behind what can be typed in or scrolled.
inline constexpr UiColor kRaised{0x3a3028}; ///< Buttons and tiles.
inline constexpr UiColor kLit{0x4e4136};    ///< The same, under the pointer.
inline constexpr UiColor kChosen{0x5e4520};
inline constexpr UiColor kRule{0x0f0c0a};
inline constexpr UiColor kFaint{0xa39380};

inline constexpr float kRow = 24; ///< The height of a field.
inline constexpr float kGap = 4;
inline constexpr float kPadding = 10;
inline constexpr float kRounding = 6;
inline constexpr float kTextSize = 12;

} // namespace style

// Each takes a strip off one side of `rest`, and then a gap, and returns the strip.

inline Rect cutLeft(Rect& rest, float width, float gap = style::kGap) {
    const Rect strip{rest.min, {rest.min.x + width, rest.max.y}};
    rest.min.x += width + gap;
    return strip;
}

inline Rect cutRight(Rect& rest, float width, float gap = style::kGap) {
    const Rect strip{{rest.max.x - width, rest.min.y}, rest.max};
    rest.max.x -= width + gap;
    return strip;
}

inline Rect cutTop(Rect& rest, float height, float gap = style::kGap) {
    const Rect strip{rest.min, {rest.max.x, rest.min.y + height}};
    rest.min.y += height + gap;
    return strip;
}

inline Rect cutBottom(Rect& rest, float height, float gap = style::kGap) {
    const Rect strip{{rest.min.x, rest.max.y - height}, rest.max};
    rest.max.y -= height + gap;
    return strip;
}

/// One of `count` columns of equal width.
[[nodiscard]] inline Rect columnOf(const Rect& rect, std::size_t index, std::size_t count, float gap = style::kGap) {
    const float stride = (rect.size().x + gap) / static_cast<float>(count);
    return Rect::at(rect.min + Vec2(stride * static_cast<float>(index), 0), {stride - gap, rect.size().y});
}

} // namespace sandbox
