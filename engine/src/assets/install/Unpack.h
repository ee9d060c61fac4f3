#pragma once

#include "assets/install/ArchiveReader.h"

namespace kke {

/// Writes the archive's plain files under `folder`, which is new, and counts them. `scratch` is another new folder on
/// the same disk. No link is ever made, so no path under either can lead elsewhere.
[[nodiscard]] Result<InstalledPack> unpack(ArchiveReader& archive, const Path& folder, const Path& scratch, Log& log);

} // namespace kke
