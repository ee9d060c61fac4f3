#pragma once

#include <kke/nav/NavGeometry.h>
#include <kke/nav/NavQuery.h>

namespace kke {

inline NavGeometry field(float side) {
    const float half = side / 2;
    NavGeometry level;
    level.triangles.addQuad({-half, 0, -half}, {-half, 0, half}, {half, 0, half}, {half, 0, -half});
    return level;
}

inline float lengthOf(const NavPath& path) {
    float length = 0;
    for (std::size_t i = 1; i < path.corners.size(); ++i) {
        length += glm::distance(path.corners[i - 1], path.corners[i]);
    }
    return length;
}

} // namespace kke
