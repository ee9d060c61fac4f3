#pragma once

// The round pins that stand for lights, herds, places and the spawn.

#include "stage/Markers.h"

#include <kke/ui/Canvas.h>

namespace sandbox {

struct BadgeStyle {
    bool selected = false;
    bool named = false; ///< With its label above it.
    float opacity = 1;
};

void paintBadge(kke::Canvas& canvas, const Item& marker, const BadgeSpot& spot, const BadgeStyle& style);

} // namespace sandbox
