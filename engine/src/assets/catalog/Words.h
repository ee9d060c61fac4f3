#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kke::catalog {

/// In lower case.
using Words = std::vector<std::string>;

/// "PolygonTown_Road_01" gives "polygon", "town", "road" and "01".
[[nodiscard]] Words splitWords(std::string_view name);

/// The same without versions and words such as "Source_Files", which the names of packs collect.
[[nodiscard]] Words packWords(std::string_view name);

[[nodiscard]] bool allAmong(const Words& some, const Words& all);

[[nodiscard]] inline bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

} // namespace kke::catalog
