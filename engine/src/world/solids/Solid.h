#pragma once

#include <kke/assets/Model.h>
#include <kke/nav/NavMesh.h>
#include <kke/scene/SceneFile.h>

#include <vector>

namespace kke::solids {

/// What objects mean to walkers and to rays, measured from their geometry and never from their names.
struct Solid {
    NavGeometry navigation;
    TriangleMesh opaque;
    TriangleMesh seeThrough;
    std::vector<std::vector<Vec2>> footprints;

    /// `matrix` only moves and yaws. What does not stand at y = 0 leaves no footprint.
    void append(const Solid& other, const Mat4& matrix);
};

/// Measures an object once `toFloor` has stood its model, scaled, on a floor at y = 0.
[[nodiscard]] Solid measure(const SceneObject& object, const Model& model, const Mat4& toFloor,
                            const NavMeshSettings& walker);

} // namespace kke::solids
