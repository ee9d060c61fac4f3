#pragma once

// Widgets that take typing. Each returns true in a tick in which it has changed its value.

#include "gui/Widgets.h"

#include <kke/core/DataReader.h>

namespace sandbox {

struct TextLook {
    std::string blank; ///< Shown faintly while it is empty.
    Icon icon = Icon::None;
    std::string tip;
    bool live = false; ///< It changes with each letter, and Escape clears it.
};

struct TextEdit {
    bool changed = false;
    LineEditor::Ending ending = LineEditor::Ending::None;
};

TextEdit textField(Gui& gui, std::string_view id, const Rect& rect, std::string& value, const TextLook& look = {});

/// A text field with a list beside it. An empty option shows as `look.blank`.
bool comboField(Gui& gui, std::string_view id, const Rect& rect, std::string& value,
                const std::function<std::vector<std::string>()>& options, const TextLook& look = {});

struct NumberLook {
    kke::Range range{-100'000, 100'000};
    double step = 0.05; ///< A drag changes it by this for each point, and rounds to it.
    std::string unit;
    bool bar = false;            ///< It shows as a slider, which a drag crosses from one end of the range to the other.
    std::optional<UiColor> mark; ///< An axis' colour.
};

/// Drag to change it, or click to type. What is no number gives nothing, and one out of range is brought into it.
[[nodiscard]] std::optional<double> askNumber(Gui& gui, std::string_view id, const Rect& rect, double value,
                                              const NumberLook& look);

template <class Number>
bool numberField(Gui& gui, std::string_view id, const Rect& rect, Number& value, const NumberLook& look) {
    const Number before = value;
    if (const std::optional<double> wanted = askNumber(gui, id, rect, static_cast<double>(value), look)) {
        value = static_cast<Number>(std::integral<Number> ? std::round(*wanted) : *wanted);
    }
    return value != before;
}

} // namespace sandbox
