#pragma once

#include "assets/kit/Shape.h"

#include <array>
#include <vector>

namespace kke::kit {

/// Three positions in Face::corners.
using FaceTriangle = std::array<std::uint32_t, 3>;

/// Covers a face, concave or not, leaving out triangles with no area.
[[nodiscard]] std::vector<FaceTriangle> triangulate(const Shape& shape, const Face& face);

} // namespace kke::kit
