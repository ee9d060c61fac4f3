#include "ui/LineBreaks.h"

#include <algorithm>

namespace kke {
namespace {

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

TextLine lineOf(std::span<const TextPiece> pieces) {
    while (!pieces.empty() && pieces.back().text == " ") {
        pieces = pieces.first(pieces.size() - 1);
    }
    TextLine line{.pieces = pieces};
    for (const TextPiece& piece : pieces) {
        line.width += piece.width;
    }
    return line;
}

/// How many pieces fit before the next "\n". Spaces may hang over the end.
std::size_t fitting(std::span<const TextPiece> pieces, float width) {
    constexpr float kRoundingSlack = 0.01f;
    std::size_t count = 0;
    for (float used = 0; count < pieces.size() && pieces[count].text != "\n"; ++count) {
        used += pieces[count].width;
        if (used > width + kRoundingSlack && count > 0 && pieces[count].text != " ") {
            break;
        }
    }
    return count;
}

} // namespace

std::vector<TextPiece> splitText(std::string_view text, const InputMap* input) {
    std::vector<TextPiece> pieces;
    pieces.reserve(text.size());
    while (!text.empty()) {
        const PromptMark mark = input != nullptr ? readPromptMark(text, *input) : PromptMark{};
        std::size_t length = mark.action ? mark.length : 1;
        while (!mark.action && length < std::min<std::size_t>(text.size(), 4) && continuesCharacter(text[length])) {
            ++length;
        }
        pieces.push_back({text.substr(0, length), mark});
        text.remove_prefix(length);
    }
    return pieces;
}

std::vector<TextLine> breakLines(std::span<const TextPiece> pieces, const LineLimits& limits) {
    std::vector<TextLine> lines;
    while (!pieces.empty()) {
        std::size_t count = fitting(pieces, limits.width);
        const bool hardBreak = count < pieces.size() && pieces[count].text == "\n";
        if (std::ssize(lines) + 1 == limits.maxLines && count + (hardBreak ? 1 : 0) < pieces.size()) {
            TextLine last = lineOf(pieces.first(fitting(pieces, limits.width - limits.ellipsisWidth)));
            last.width += limits.ellipsisWidth;
            last.cut = true;
            lines.push_back(last);
            break;
        }
        if (count < pieces.size() && !hardBreak) {
            std::size_t afterSpace = count;
            while (afterSpace > 0 && pieces[afterSpace - 1].text != " ") {
                --afterSpace;
            }
            count = afterSpace > 0 ? afterSpace : count;
        }
        lines.push_back(lineOf(pieces.first(count)));
        pieces = pieces.subspan(count + (hardBreak ? 1 : 0));
    }
    return lines;
}

} // namespace kke
