#pragma once

#include "physics/Jolt.h"

#include <kke/physics/CollisionShape.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>

namespace kke {

struct CollisionShape::Data {
    JPH::ShapeRefC shape;
};

struct ShapeAccess {
    [[nodiscard]] static const JPH::Shape& of(const CollisionShape& shape) { return *shape.m_data->shape; }
    [[nodiscard]] static CollisionShape wrap(const JPH::Shape* shape);
};

enum class MeshUse {
    Casts,  ///< Quicker to build.
    Bodies, ///< Marks the edges between level triangles, so that sliding bodies do not catch on them.
};

/// Null for a mesh with no area.
[[nodiscard]] Result<JPH::ShapeRefC> buildMeshShape(const TriangleMesh& mesh, MeshUse use);

/// An upright capsule with its lower tip at the origin.
[[nodiscard]] CollisionShape standingCapsule(float radius, float height);

} // namespace kke
