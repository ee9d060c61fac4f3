#pragma once

// The interface is measured in points: a picture 720 pixels high is 720 points high.

#include <kke/core/Math.h>

#include <cstdint>
#include <string>

namespace kke {

/// An interface colour, as paint programs show it.
struct UiColor {
    std::uint32_t rgb = 0xffffff; ///< sRGB, written 0xrrggbb.
    float alpha = 1;

    [[nodiscard]] constexpr UiColor faded(float opacity) const { return {rgb, alpha * opacity}; }
};

/// In points from the picture's top left.
struct Rect {
    Vec2 min{0};
    Vec2 max{0};

    [[nodiscard]] static Rect at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }

    [[nodiscard]] Vec2 size() const { return max - min; }
    [[nodiscard]] Vec2 center() const { return (min + max) * 0.5f; }
    [[nodiscard]] Rect grown(float margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] Rect moved(Vec2 offset) const { return {min + offset, max + offset}; }
    [[nodiscard]] bool contains(Vec2 point) const {
        return point.x >= min.x && point.x < max.x && point.y >= min.y && point.y < max.y;
    }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }
};

/// A line on the card of frame times, such as {"Draw calls", "112"}.
struct FrameFigure {
    std::string label;
    std::string value;
};

/// Pixels a point. It follows the picture's height, but shrinks more slowly below 720 so that text stays legible.
/// `zoom` is the player's choice of size, which counts as far as the menu still fits.
[[nodiscard]] float interfaceScale(Vec2 pictureSize, float zoom = 1);

namespace theme {

inline constexpr UiColor kCard{0x311e10, 0.84f};
inline constexpr UiColor kText{0xfff6e8};
inline constexpr UiColor kMuted{0xdccbb4};
inline constexpr UiColor kPaper{0xfffaf0}; ///< Key caps and thought bubbles.
inline constexpr UiColor kInk{0x35281f};   ///< Text on kPaper and kAccent.
inline constexpr UiColor kAccent{0xffc15a};
inline constexpr UiColor kGood{0x8fd16a};
inline constexpr UiColor kBad{0xff7a66};
inline constexpr UiColor kCool{0x6fb9f2};

inline constexpr float kMargin = 16; ///< From the picture's edge to a card.

} // namespace theme

} // namespace kke
