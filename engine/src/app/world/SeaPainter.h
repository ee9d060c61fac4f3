#pragma once

#include <kke/render/DrawList.h>
#include <kke/world/Sea.h>

namespace kke::looks {

/// The ocean, if there is one, with the foam round each boat and its wake.
void drawSea(DrawList& draws, const Sea& sea, float fraction);

} // namespace kke::looks
