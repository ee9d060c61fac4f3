#pragma once

// Each that takes a value returns true in a tick in which it has changed it.

#include "gui/Gui.h"
#include "gui/Icons.h"

#include <span>

namespace sandbox {

struct Look {
    std::string label;
    Icon icon = Icon::None;
    std::string tip;
    bool chosen = false;
    bool primary = false;
    bool flat = false; ///< It has a face only under the pointer.
    bool left = false; ///< Its words start at the left, as in a list.
    bool enabled = true;
};

struct Words {
    UiColor color = kke::theme::kText;
    kke::TextAlign align = kke::TextAlign::Left;
    kke::FontWeight weight = kke::FontWeight::Medium;
    float size = style::kTextSize;
};

/// One line, in the middle of the rectangle's height, cut short where it does not fit.
void drawWords(kke::Canvas& canvas, const Rect& rect, std::string_view text, const Words& words = {});
void label(Gui& gui, const Rect& rect, std::string text, const Words& words = {});

/// Wraps, and draws the controls that `text` names.
void paragraph(Gui& gui, const Rect& rect, std::string text, UiColor color = kke::theme::kMuted);

Touch touchButton(Gui& gui, std::string_view id, const Rect& rect, Look look);
inline bool button(Gui& gui, std::string_view id, const Rect& rect, Look look) {
    const bool enabled = look.enabled;
    return touchButton(gui, id, rect, std::move(look)).clicked && enabled;
}

bool checkbox(Gui& gui, std::string_view id, const Rect& rect, const Look& look, bool& value);

/// Buttons side by side, of which one is chosen.
bool segments(Gui& gui, std::string_view id, const Rect& rect, const std::vector<std::string>& options,
              std::size_t& index);

/// `index` may lie past the options, for none.
bool dropdown(Gui& gui, std::string_view id, const Rect& rect, const std::vector<std::string>& options,
              std::size_t& index, std::string_view tip = {});

/// Content that is taller than its view.
struct Scroll {
    float offset = 0;

    /// Clips to `view`, and returns where content of this height lies now. End with Gui::popClip().
    Rect begin(Gui& gui, std::string_view id, const Rect& view, float height);
};

/// Calls `row` for each of `count` rows that is in sight.
void scrollRows(Gui& gui, std::string_view id, const Rect& view, Scroll& scroll, std::size_t count, float stride,
                const std::function<void(std::size_t, const Rect&)>& row);

} // namespace sandbox
