#pragma once

#include <Recast.h>

namespace kke::nav {

/// Recast straightens each region's outline by itself. One may then cross itself, or have a corner on a shared edge
/// that its neighbour lacks. Either leaves a crack or an unseen wall in open ground, and no error.
[[nodiscard]] bool outlinesAreSound(const rcContourSet& outlines);

} // namespace kke::nav
