#pragma once

#include "gui/Widgets.h"

namespace sandbox {

/// Dims the picture, and returns the inside of a card in its middle, below the title.
Rect dialogCard(Gui& gui, Vec2 size, std::string title);

struct Question {
    struct Answer {
        std::string label;
        std::function<void()> act; ///< May be empty.
    };

    std::string title;
    std::string text;
    std::vector<Answer> answers; ///< Enter gives the first.
    bool escapable = true;       ///< Whether Escape gives the last.

    /// Null until it is answered.
    [[nodiscard]] const Answer* run(Gui& gui, bool enter) const;
};

} // namespace sandbox
