#pragma once

// Text for messages and files, alike in every locale.
//
//     return fail("there is no ship called '{}'{}", name, suggestionFor(name, shipNames));

#include <format>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace kke {

namespace detail {
[[nodiscard]] std::string formatArguments(std::string_view pattern, std::format_args arguments);
} // namespace detail

/// `std::format`, compiled once in the engine and not again in every file that calls it.
template <class... Args>
[[nodiscard]] std::string formatText(std::format_string<Args...> pattern, Args&&... arguments) {
    return detail::formatArguments(pattern.get(), std::make_format_args(arguments...));
}

/// Changes ASCII letters only, whatever the locale.
[[nodiscard]] std::string lowerCase(std::string_view text);
[[nodiscard]] bool equalIgnoringCase(std::string_view a, std::string_view b);

/// The whole of `text` as a finite number, whatever the locale.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

/// "a, b, c"
[[nodiscard]] std::string joinWords(std::span<const std::string_view> words);

/// The entry of `known` that the fewest edits turn `word` into, for "did you mean". Empty when `known` is.
[[nodiscard]] std::string_view nearestWord(std::string_view word, std::span<const std::string_view> known);

/// What to add to the error for a word that is not `known`: "; did you mean 'color'?" when one is close, and otherwise
/// "; the choices are a, b, c", or "; the nearest is 'a'" when they are too many to list. Empty when `known` is.
[[nodiscard]] std::string suggestionFor(std::string_view word, std::span<const std::string_view> known);

} // namespace kke
