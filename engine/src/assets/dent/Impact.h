#pragma once

#include "assets/dent/Patch.h"

#include <kke/assets/Dent.h>

namespace kke::dent {

struct Impact {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
    Triangle triangle;
};

[[nodiscard]] Vec3 nearestOnEdge(Vec3 point, Vec3 from, Vec3 to);

/// Where the dent's line enters the model, nearest to its position; or else the nearest point. Nothing when no
/// triangle has any area.
[[nodiscard]] std::optional<Impact> findImpact(const Model& model, std::span<const Triangle> triangles,
                                               const Dent& dent);

} // namespace kke::dent
