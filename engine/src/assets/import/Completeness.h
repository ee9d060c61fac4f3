#pragma once

#include "assets/import/ImportedFile.h"

#include <string_view>

namespace kke::import {

/// Refuses a file that is too old or has lost its end. Assimp would read some of those, and leave things out silently.
[[nodiscard]] Result<> checkComplete(std::string_view bytes, Format format, const Path& path);

} // namespace kke::import
