#pragma once

#include <span>
#include <string>
#include <string_view>

namespace kke {

/// What to add to the error for a word that is not `known`: "; did you mean 'color'?" when one is close, and otherwise
/// "; the choices are a, b, c", or "; the nearest is 'a'" when they are too many to list. Empty when `known` is.
[[nodiscard]] std::string suggestionFor(std::string_view word, std::span<const std::string_view> known);

} // namespace kke
