#pragma once

// Where a scene's objects stand, and what can be bumped into.
//
//     for (const PlacedCell& cell : placeCells(object, model, scene.ground.surface())) {
//         solids.append(collisionMesh(object, model), cell.matrix);
//     }

#include <kke/assets/Model.h>
#include <kke/core/TriangleMesh.h>
#include <kke/scene/SceneFile.h>

#include <vector>

namespace kke {

/// Where the anchor of each copy stands, row after row along the object's X. Y counts from the ground.
[[nodiscard]] std::vector<Vec3> cellPositions(const SceneObject& object);

/// The point of the model that stands at the object's position.
[[nodiscard]] Vec3 anchorOf(const SceneObject& object, const Bounds& modelBounds);

/// Whether it has a name or tags, and so is a thing of its own in a world.
[[nodiscard]] inline bool isNamed(const SceneObject& object) {
    return !object.name.empty() || !object.tags.empty();
}

/// From model space to the scene's, for the copy that stands at `cell`.
[[nodiscard]] Mat4 placementMatrix(const SceneObject& object, Vec3 cell, const Bounds& modelBounds);

struct PlacedCell {
    Vec3 position{0}; ///< Of its anchor, in the level.
    Mat4 matrix{1};   ///< From model space to the level's.
};

/// Each copy as it stands on the ground's hills and hollows, in the order of cellPositions(). What is long and thin,
/// or low and wide, is sheared to follow the slope, with its uprights upright. Then each sinks until its base is down.
[[nodiscard]] std::vector<PlacedCell> placeCells(const SceneObject& object, const Model& model,
                                                 const GroundHeights& ground);

/// A cell's anchor, turn and scale, for what cannot be sheared: it pitches instead, and its ends stay where they are.
[[nodiscard]] Transform rigidPlacement(const SceneObject& object, const PlacedCell& cell);

/// The model's bounds, grown to be at least 4 cm thick once they are scaled.
[[nodiscard]] Bounds collisionBox(const SceneObject& object, const Model& model);

/// The triangles that `object.collision` asks for, in model space.
[[nodiscard]] TriangleMesh collisionMesh(const SceneObject& object, const Model& model);

/// A model's triangles in its rest pose, without the skinned parts.
[[nodiscard]] TriangleMesh rigidTriangles(const Model& model);

} // namespace kke
