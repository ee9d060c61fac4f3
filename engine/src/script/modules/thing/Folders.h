#pragma once

#include <kke/core/Files.h>

#include <span>
#include <string>
#include <vector>

namespace kke::script::thing {

/// The data files in `folders` whose names end in `ending` before the extension: without either, sorted, each once.
[[nodiscard]] std::vector<std::string> dataFileNames(std::span<const Path> folders, std::string_view ending = {});

/// "there is no scene called 'frm'; did you mean 'farm'?"
[[nodiscard]] std::string noSuch(std::string_view kind, std::string_view name, std::span<const std::string> known);

} // namespace kke::script::thing
