#pragma once

#include <kke/core/Random.h>
#include <kke/scene/GroundHeights.h>

#include <array>

namespace kke::test {

/// Within `reach` of the origin along X and Z.
inline Vec2 anyPoint(Random& random, float reach) {
    return Vec2{random.range(-reach, reach), random.range(-reach, reach)};
}

/// A few hills and hollows within 40 m of the origin, on a grid of any spacing.
inline GroundHeights anyHills(Random& random) {
    GroundHeights heights(std::array{0.5f, 0.7f, 1.0f, 2.0f}.at(random.below(4)));
    for (int dab = 0; dab < 6; ++dab) {
        heights.sculpt({.center = anyPoint(random, 25), .radius = random.range(4, 15), .amount = random.range(-3, 5)});
    }
    return heights;
}

} // namespace kke::test
