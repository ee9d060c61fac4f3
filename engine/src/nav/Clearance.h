#pragma once

#include "nav/NavSurface.h"

namespace kke::nav {

/// Spreads out from `start`, which holds `point`, over the polygons that come within `limit` of it.
[[nodiscard]] NavClearance measureClearance(const NavSurface& surface, const NavSurface::Polygon& start, Vec2 point,
                                            float limit);

} // namespace kke::nav
