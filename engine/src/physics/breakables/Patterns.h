#pragma once

// The ways in which a solid comes apart. Each fills in `boards` and `pieces`, given the axes.

#include "physics/breakables/Convex.h"

#include <kke/core/Random.h>

namespace kke::breaking {

struct Cutting {
    FracturePiece whole;
    int most = 1;    ///< Pieces.
    float chunk = 0; ///< m; 0 for as small as `most` allows.
    Random random;
};

void cutSplinters(Fracture& result, Cutting& cutting, bool pointed);
void cutVoronoi(Fracture& result, Cutting& cutting);
void cutShards(Fracture& result, Cutting& cutting);
void cutRadial(Fracture& result, Cutting& cutting, Vec3 focus);

/// Each axis from -1 to 1.
[[nodiscard]] inline Vec3 scatter(Random& random) {
    return {random.range(-1, 1), random.range(-1, 1), random.range(-1, 1)}; // Braces fix the order.
}

} // namespace kke::breaking
