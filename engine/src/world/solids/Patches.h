#pragma once

#include "world/solids/Columns.h"

#include <vector>

namespace kke::solids {

/// Some cells and the convex outline of what stands in them.
struct Patch {
    std::vector<int> cells;
    std::vector<Vec2> outline;

    /// Whether it is a wall or a fence, and not something with a body.
    [[nodiscard]] bool isThin() const;
};

/// One patch for each group of touching cells of `mask`.
[[nodiscard]] std::vector<Patch> wholePatches(const Columns& columns, const std::vector<bool>& mask);

/// As many as it takes for no outline to reach far over a cell outside `mask`: an L-shaped wall needs a few.
/// Neighbouring outlines are at most two cells apart.
[[nodiscard]] std::vector<Patch> fittedPatches(const Columns& columns, const std::vector<bool>& mask);

} // namespace kke::solids
