#pragma once

// Text names an action as "{jump}", and whoever draws it shows that action's key or button. "{jump:2}" is the second
// player's, and "{jump:xbox}" that of one style whatever the player holds.

#include <kke/input/InputMap.h>

namespace kke {

/// One of kInputStyleNames.
[[nodiscard]] std::optional<InputStyle> inputStyleNamed(std::string_view name);

struct PromptMark {
    ActionId action;
    std::optional<int> player; ///< From 0.
    std::optional<InputStyle> style;
    std::size_t length = 0; ///< Bytes, with the braces.
};

/// The mark that `text` starts with; one with no action and no length when it starts with anything else.
[[nodiscard]] PromptMark readPromptMark(std::string_view text, const InputMap& input);

} // namespace kke
