#pragma once

// Sculpting and painting the ground.

#include "tools/Drag.h"

namespace sandbox::tools {

/// With Tool::Sculpt or Tool::Paint. Null, with a complaint, where there is no ground.
[[nodiscard]] std::unique_ptr<Drag> startBrushing(Workspace& workspace, const Pointing& pointing);

/// The ring under the pointer.
void paintBrush(kke::Canvas& canvas, const Workspace& workspace, const Pointing& pointing);

} // namespace sandbox::tools
