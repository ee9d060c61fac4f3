#pragma once

#include <string>
#include <string_view>

namespace kke {

/// Text as UTF-8 with "\n" line ends, from UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
[[nodiscard]] std::string normalizeText(std::string_view bytes);

/// `text` itself when it is whole UTF-8, and else read as Windows-1252, as names in old model files are.
[[nodiscard]] std::string asUtf8(std::string_view text);

} // namespace kke
