#pragma once

// Where the parts of a script's panel lie, in points.

#include <kke/script/detail/ScriptInterface.h>
#include <kke/ui/Canvas.h>

namespace kke::cards {

inline constexpr float kBarHeight = 10;
inline constexpr float kDetailGap = 12;

struct Box {
    const UiElement* element = nullptr;
    Rect place; ///< From the card's top left.
};

struct Card {
    const UiDocument* document = nullptr;
    Rect place;       ///< On the screen.
    float height = 0; ///< Of all that it holds, which may be more than `place` shows.
    float scroll = 0;
    Rect title; ///< From the card's top left; so is the next.
    Rect footer;
    std::vector<Box> boxes; ///< Those that show, each before its children.

    [[nodiscard]] Rect onScreen(const Rect& part) const { return part.moved(place.min - Vec2(0, scroll)); }
};

/// With its `place` at the origin.
[[nodiscard]] Card layOut(const UiDocument& document, Canvas& canvas, const Prompts& prompts);

[[nodiscard]] TextStyle styleOf(const UiElement& element);
[[nodiscard]] TextStyle titleStyle(const UiDocument& document);
[[nodiscard]] UiColor colorOf(const UiTint& tint, UiColor usual);

/// A place of that size at the anchor, within the screen's margin.
[[nodiscard]] Rect anchored(UiAnchor anchor, Vec2 size, Vec2 screen);

/// The nearest place to `wanted` that keeps clear of all that is `taken`; `wanted` itself when there is none.
[[nodiscard]] Rect nearestFree(const Rect& wanted, std::span<const Rect> taken, Vec2 screen);

} // namespace kke::cards
