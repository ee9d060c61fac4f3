#pragma once

#include "world/solids/Columns.h"

#include <vector>

namespace kke::solids {

/// Where a walker can get to in and on one object.
struct Reach {
    std::vector<float> lowest;  ///< For each cell, the lowest height stood at; infinite where nobody gets.
    std::vector<float> highest; ///< For each cell, the highest; 0 where nobody gets.

    [[nodiscard]] bool reached(int cell) const { return lowest[cell] < kInfinity; }
};

/// The cells of wide, level places under the open sky: a deck, or the yard inside a pen. A walker may get there by
/// way of some other object. The top of a trough or a bale is too small to count.
[[nodiscard]] std::vector<int> terraces(const Columns& columns);

/// Walks in from the floor outside and from the terraces, up and down steps of `band.low`.
[[nodiscard]] Reach climbOver(const Columns& columns, Band band);

/// The same for a walker who never leaves the floor.
[[nodiscard]] Reach walkAround(const Columns& columns);

} // namespace kke::solids
