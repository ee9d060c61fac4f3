#pragma once

#include <kke/input/detail/PromptMark.h>

#include <span>
#include <string_view>
#include <vector>

namespace kke {

/// What a line is never broken within: one character, or one prompt.
struct TextPiece {
    std::string_view text;
    PromptMark mark; ///< Has an action for a prompt.
    float width = 0;
};

struct TextLine {
    std::span<const TextPiece> pieces;
    float width = 0;  ///< With the ellipsis.
    bool cut = false; ///< It ends in an ellipsis.
};

struct LineLimits {
    float width = kInfinity;
    int maxLines = 0;
    float ellipsisWidth = 0;
};

/// Their widths are the caller's to fill in. With no `input` there are no prompts.
[[nodiscard]] std::vector<TextPiece> splitText(std::string_view text, const InputMap* input);

/// Breaks at "\n" and at spaces, and inside a word that is longer than a line.
[[nodiscard]] std::vector<TextLine> breakLines(std::span<const TextPiece> pieces, const LineLimits& limits);

} // namespace kke
