#pragma once

#include <kke/nav/NavMesh.h>
#include <kke/physics/StaticGeometry.h>

#include <vector>

namespace kke::bench {

/// A square of trees and fenced paddocks, centred on the origin, with 500 m by 500 m for each 10,000 animals.
struct Ranch {
    struct Paddock {
        Vec2 middle{0};
        Vec2 half{0};        ///< m
        bool closed = false; ///< Or else it has two open gates.
    };

    int animals = 0;
    float side = 0; ///< m
    std::vector<Paddock> paddocks;
    std::vector<Vec2> troughs;
    std::vector<Vec2> hay;
    NavMesh mesh;
    StaticGeometry solids; ///< The ground, trees and hay hide things. Fences and troughs do not.

    [[nodiscard]] static Result<Ranch> build(int animals, Workers& workers);
};

} // namespace kke::bench
