#pragma once

#include <kke/render/DrawList.h>

#include <vector>

namespace kke {

/// Where two looks of one ground differ, so that an edit costs what it touches. Only X and Z of the boxes count.
struct GroundChanges {
    GroundChanges(const GroundLook& before, const GroundLook& after);

    std::vector<Bounds> paint;   ///< Strokes and footprints.
    std::vector<Bounds> heights; ///< Round the squares whose corners moved.
};

/// Whether `area`, grown by `margin` m, meets any of `changes` on the map.
[[nodiscard]] bool touchesAny(const Bounds& area, float margin, std::span<const Bounds> changes);

} // namespace kke
