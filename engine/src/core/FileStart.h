#pragma once

#include <kke/core/Files.h>

#include <cstddef>
#include <string>

namespace kke {

/// As readFile(), but it stops soon after it has more than `enough` bytes, so a huge or endless file costs little.
[[nodiscard]] Result<std::string> readFileStart(const Path& path, std::size_t enough);

} // namespace kke
