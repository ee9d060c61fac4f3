#pragma once

// The shapes of bodies.
//
//     const auto ball = world.add({.shape = *CollisionShape::sphere(0.2f)});

#include <kke/core/Math.h>
#include <kke/core/Result.h>
#include <kke/core/TriangleMesh.h>

#include <memory>
#include <span>

namespace kke {

/// What a body collides as. Make it once: copies share the data, any number of bodies and worlds may use it, and any
/// thread may make one. Lengths are in metres, round the body's origin. The default one is empty, and no body takes it.
class CollisionShape {
public:
    [[nodiscard]] static Result<CollisionShape> box(Vec3 size, Vec3 center = Vec3(0));
    [[nodiscard]] static Result<CollisionShape> sphere(float radius);

    /// Upright and centred. `height` is from tip to tip.
    [[nodiscard]] static Result<CollisionShape> capsule(float radius, float height);

    /// The convex solid round `points`.
    [[nodiscard]] static Result<CollisionShape> hull(std::span<const Vec3> points);

    /// For static and kinematic bodies. Triangles with no area are left out; if none is left, the shape is empty.
    [[nodiscard]] static Result<CollisionShape> mesh(const TriangleMesh& triangles);

    [[nodiscard]] bool empty() const { return !m_data; }
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] float volume() const; ///< m3; 0 for a mesh.

private:
    friend struct ShapeAccess;
    struct Data;

    std::shared_ptr<const Data> m_data;
};

} // namespace kke
