#pragma once

// The corners of the boxes round what is selected or under the pointer.

#include "stage/StageContents.h"
#include "stage/Viewport.h"

#include <kke/ui/Canvas.h>

namespace sandbox {

/// Round each cell of these objects while they are few, then round each object, and last round them all.
void paintBrackets(kke::Canvas& canvas, const StageContents& stage, const Viewport& viewport, const Selection& items,
                   kke::UiColor color);

} // namespace sandbox
