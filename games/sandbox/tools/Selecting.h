#pragma once

#include "tools/Drag.h"

namespace sandbox::tools {

/// A press on `item`, or on nothing. A click selects; a drag slides the selection over the level, or draws a box.
[[nodiscard]] std::unique_ptr<Drag> startSelecting(Workspace& workspace, const Pointing& pointing, ItemId item);

} // namespace sandbox::tools
