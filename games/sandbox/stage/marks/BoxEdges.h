#pragma once

#include <kke/core/Math.h>

namespace sandbox {

/// Calls `visit(from, to)` for each of the twelve edges of a box that `matrix` has moved.
template <class Visit>
void forEachEdge(const kke::Bounds& box, const kke::Mat4& matrix, const Visit& visit) {
    const auto corner = [&](int bits) {
        const glm::bvec3 isHigh((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0);
        return kke::transformPoint(matrix, glm::mix(box.min, box.max, isHigh));
    };
    for (int from = 0; from < 8 && !box.empty(); ++from) {
        for (const int axis : {1, 2, 4}) {
            if ((from & axis) == 0) {
                visit(corner(from), corner(from | axis));
            }
        }
    }
}

} // namespace sandbox
