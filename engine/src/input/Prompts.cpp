#include <kke/input/detail/PromptMark.h>

#include <algorithm>

namespace kke {

std::optional<InputStyle> inputStyleNamed(std::string_view name) {
    const auto* found = std::ranges::find(kInputStyleNames, name);
    if (found == kInputStyleNames.end()) {
        return std::nullopt;
    }
    return static_cast<InputStyle>(found - kInputStyleNames.begin());
}

PromptMark readPromptMark(std::string_view text, const InputMap& input) {
    constexpr std::size_t kLongestMark = 80;
    const std::size_t close = text.starts_with('{') ? text.substr(0, kLongestMark).find('}') : std::string_view::npos;
    if (close == std::string_view::npos) {
        return {};
    }
    const std::string_view inside = text.substr(1, close - 1);
    const std::size_t colon = inside.find(':');
    PromptMark mark{.action = input.find(inside.substr(0, colon)), .length = close + 1};
    if (colon != std::string_view::npos) {
        const std::string_view whose = inside.substr(colon + 1);
        mark.style = inputStyleNamed(whose);
        if (whose.size() == 1 && whose[0] >= '1' && whose[0] - '1' < input.players()) {
            mark.player = whose[0] - '1';
        }
    }
    return mark.action && (colon == std::string_view::npos || mark.style || mark.player) ? mark : PromptMark{};
}

} // namespace kke
