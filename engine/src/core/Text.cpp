#include <kke/core/Text.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

namespace kke {
namespace {

constexpr std::size_t kLongestWord = 100; ///< The work grows with the length, and no more is needed to tell.

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[j]) ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
}

/// One letter in three is wrong, or two have changed places.
bool isSlip(std::string_view typed, std::string_view meant) {
    const std::size_t edits = editDistance(typed, meant);
    return 3 * edits <= typed.size() || (edits == 2 && std::ranges::is_permutation(typed, meant));
}

/// As "position" is to "pos", and "tree" to "oak_tree".
bool isPart(const std::string& typed, const std::string& meant) {
    return std::min(typed.size(), meant.size()) >= 3 && (typed.starts_with(meant) || meant.contains(typed));
}

} // namespace

std::string detail::formatArguments(std::string_view pattern, std::format_args arguments) {
    return std::vformat(pattern, arguments);
}

std::string lowerCase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    const bool good = error == std::errc() && end == text.end() && std::isfinite(number);
    return good ? std::optional(number) : std::nullopt;
}

std::string joinWords(std::span<const std::string_view> words) {
    std::string text;
    for (const std::string_view word : words) {
        text += text.empty() ? "" : ", ";
        text += word;
    }
    return text;
}

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> known) {
    word = word.substr(0, kLongestWord);
    const auto nearest = std::ranges::min_element(known, {}, [&](std::string_view other) {
        const bool isShortened = word.size() >= 3 && equalIgnoringCase(other.substr(0, word.size()), word);
        const std::size_t edits = editDistance(word, other);
        return std::pair(edits > 1 && !isShortened, edits);
    });
    return nearest == known.end() ? std::string_view() : *nearest;
}

std::string suggestionFor(std::string_view word, std::span<const std::string_view> known) {
    constexpr std::size_t kMaxListed = 40;
    const std::string typed = lowerCase(word.substr(0, kLongestWord));
    std::vector<std::string_view> close;
    std::ranges::copy_if(known, std::back_inserter(close), [&](std::string_view other) {
        const std::string meant = lowerCase(other);
        return isSlip(typed, meant) || isPart(typed, meant);
    });
    if (!close.empty()) {
        return formatText("; did you mean '{}'?", nearestWord(typed, close));
    }
    if (known.size() > kMaxListed) {
        return formatText("; the nearest is '{}'", nearestWord(typed, known));
    }
    return known.empty() ? "" : "; the choices are " + joinWords(known);
}

} // namespace kke
