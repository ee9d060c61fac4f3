#include "gui/LineEditor.h"

#include <kke/app/Game.h>

#include <utility>

namespace sandbox {
namespace {

bool continuesLetter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

std::size_t letterBefore(std::string_view text, std::size_t place) {
    while (place > 0) {
        if (!continuesLetter(text[--place])) {
            break;
        }
    }
    return place;
}

std::size_t letterAfter(std::string_view text, std::size_t place) {
    place = std::min(place + 1, text.size());
    while (place < text.size() && continuesLetter(text[place])) {
        ++place;
    }
    return place;
}

} // namespace

LineEditor::Ending LineEditor::type(std::string_view typed) {
    namespace key = kke::edit_key;
    for (std::size_t start = 0; start < typed.size(); start = letterAfter(typed, start)) {
        const std::string_view letter = typed.substr(start, letterAfter(typed, start) - start);
        const bool all = std::exchange(allSelected, letter[0] == key::kSelectAll);
        const auto replace = [&](std::size_t from, std::size_t to, std::string_view words) {
            caret = (all ? 0 : from) + words.size();
            text.replace(all ? 0 : from, all ? text.size() : to - from, words);
        };
        switch (letter[0]) {
        case key::kEnter:
            return Ending::Enter;
        case key::kTab:
            return Ending::Tab;
        case key::kEscape:
            return Ending::Escape;
        case key::kHome:
        case key::kLeft:
            caret = all || letter[0] == key::kHome ? 0 : letterBefore(text, caret);
            break;
        case key::kEnd:
        case key::kRight:
            caret = all || letter[0] == key::kEnd ? text.size() : letterAfter(text, caret);
            break;
        case key::kBackspace:
            replace(letterBefore(text, caret), caret, "");
            break;
        case key::kDelete:
            replace(caret, letterAfter(text, caret), "");
            break;
        default:
            if (static_cast<unsigned char>(letter[0]) >= ' ' && (all || text.size() + letter.size() <= kMaxBytes)) {
                replace(caret, caret, letter);
            }
        }
    }
    return Ending::None;
}

} // namespace sandbox
