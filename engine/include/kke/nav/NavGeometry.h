#pragma once

// What NavMesh::build takes.
//
//     NavGeometry level{.triangles = floor, .obstacles = {NavObstacle::fromBox(barn)}};

#include <kke/core/Math.h>
#include <kke/core/TriangleMesh.h>

#include <vector>

namespace kke {

/// An upright solid that nothing may stand in or on: a fence panel, a trunk, a building.
struct NavObstacle {
    std::vector<Vec2> footprint; ///< X and Z of a convex outline, either way round. Two points make a thin wall.
    float minY = 0;              ///< m. Walkers pass under it when it starts above their heads.
    float maxY = 1;              ///< m

    /// The upright solid round `box` after `matrix` has moved it.
    [[nodiscard]] static NavObstacle fromBox(const Bounds& box, const Mat4& matrix = Mat4(1));
};

/// A level as the navmesh bakes it.
struct NavGeometry {
    /// Gentle front faces are floor and the rest is in the way. Walkers keep their radius from these rounded up to
    /// whole cells, which closes narrow gaps.
    TriangleMesh triangles;

    /// Walkers keep their radius from these to the nearest cell, however thin they are. They need no triangles.
    std::vector<NavObstacle> obstacles;
};

} // namespace kke
