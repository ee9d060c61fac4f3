#pragma once

#include "edit/Item.h"

#include <kke/ui/Theme.h>

namespace sandbox {

/// Of a marker's badge and ring.
[[nodiscard]] kke::UiColor markerColor(const Item& marker);

/// For a DrawList's lines and meshes.
[[nodiscard]] inline kke::Vec4 linearOf(kke::UiColor color) {
    return {kke::colorFromHex(color.rgb), color.alpha};
}

} // namespace sandbox
