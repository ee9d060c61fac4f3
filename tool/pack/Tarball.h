#pragma once

#include <kke/core/Files.h>

namespace kke::tool {

/// A .tar.gz of the folder, under the folder's own name. It tells nothing of who made it.
[[nodiscard]] Result<> writeTarball(const Path& folder, const Path& file);

} // namespace kke::tool
