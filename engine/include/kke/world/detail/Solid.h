#pragma once

#include <kke/assets/Model.h>
#include <kke/nav/NavMesh.h>
#include <kke/scene/SceneFile.h>

#include <vector>

namespace kke::solids {

inline constexpr float kGroundThickness = 0.5f; ///< m
inline constexpr float kLowestBox = 0.15f;      ///< m: anything lower is trodden on, not walked round.

/// What objects mean to walkers and to rays, measured from their geometry and never from their names.
struct Solid {
    NavGeometry navigation;
    TriangleMesh opaque;
    TriangleMesh seeThrough;
    std::vector<std::vector<Vec2>> footprints;

    [[nodiscard]] bool isSeeThrough() const { return opaque.indices.empty() && !seeThrough.indices.empty(); }
};

/// Measures an object once `toFloor` has stood its model, scaled, on a floor at y = 0.
[[nodiscard]] Solid measure(const SceneObject& object, const Model& model, const Mat4& toFloor,
                            const NavMeshSettings& walker);

} // namespace kke::solids
