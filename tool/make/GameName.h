#pragma once

#include <string>
#include <string_view>

namespace kke::tool {

/// "Été indien" gives "ete_indien": fit for a program, a CMake target and an id, and not the name of one of ours.
[[nodiscard]] std::string programName(std::string_view words);

/// "star_chase" gives "Star chase".
[[nodiscard]] std::string titleOf(std::string_view words);

} // namespace kke::tool
