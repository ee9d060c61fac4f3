#pragma once

// What is under the pointer.
//
//     const auto hit = pick(world.things(), world.physics(), rayThrough(camera, actions.pointer, actions.pictureSize));

#include <kke/camera/Camera.h>
#include <kke/core/TriangleMesh.h>
#include <kke/world/Things.h>

namespace kke {

struct ThingHit : RayHit {
    ThingId thing;
    std::uint16_t material = 0;
};

/// The ray that a pixel shows, out to the far plane. Pixels count from the top left of a picture of `size`.
[[nodiscard]] Ray rayThrough(const Camera& camera, Vec2 pixel, Vec2 size);

/// m along a ray to where it enters a box; 0 when it starts inside.
[[nodiscard]] std::optional<float> distanceToBox(const Ray& ray, const Bounds& box);

/// The nearest hit on either face of the triangles, once `matrix` has moved them. It tries every one.
[[nodiscard]] std::optional<RayHit> castOnMesh(const Ray& ray, const TriangleMesh& mesh, const Mat4& matrix);

/// The nearest thing that is seen along a ray: a body that is not hidden, or a model without one. A model is hit on its
/// triangles, or on its bounds if it has a skeleton. One that is attached to a body stands for that body.
[[nodiscard]] std::optional<ThingHit> pick(Things& things, const RigidWorld& physics, const Ray& ray);

} // namespace kke
