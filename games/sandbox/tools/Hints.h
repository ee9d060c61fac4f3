#pragma once

#include "tools/Grips.h"

namespace sandbox::tools {

/// What can be done while no button is down. `grip` is the one under the pointer.
[[nodiscard]] std::string restingHint(const Workspace& workspace, const Viewport& viewport, std::optional<GripId> grip);

} // namespace sandbox::tools
