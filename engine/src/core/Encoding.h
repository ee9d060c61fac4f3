#pragma once

#include <string>
#include <string_view>

namespace kke {

/// Text as UTF-8 with "\n" line ends, from UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
[[nodiscard]] std::string normalizeText(std::string_view bytes);

} // namespace kke
