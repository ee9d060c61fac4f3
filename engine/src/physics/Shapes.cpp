#include "physics/Shapes.h"

#include "physics/Checks.h"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

#include <algorithm>

namespace kke {
namespace {

constexpr float kRounding = 0.01f; ///< m; Jolt collides rounded edges more quickly than sharp ones.

JPH::ShapeRefC shifted(const JPH::Shape* shape, Vec3 offset) {
    return offset == Vec3(0) ? shape : new JPH::RotatedTranslatedShape(toJolt(offset), JPH::Quat::sIdentity(), shape);
}

JPH::ShapeRefC capsuleShape(float radius, float height) {
    if (height - 2 * radius < kSmallestSize) {
        return new JPH::SphereShape(radius);
    }
    return new JPH::CapsuleShape(height / 2 - radius, radius);
}

} // namespace

CollisionShape ShapeAccess::wrap(const JPH::Shape* shape) {
    CollisionShape wrapped;
    if (shape != nullptr) {
        wrapped.m_data = std::make_shared<const CollisionShape::Data>(shape);
    }
    return wrapped;
}

Result<JPH::ShapeRefC> buildMeshShape(const TriangleMesh& mesh, MeshUse use) {
    JPH::VertexList vertices;
    vertices.reserve(mesh.positions.size());
    for (const Vec3 position : mesh.positions) {
        if (!within(position, 100 * kFarthest)) {
            return fail("A collision triangle has a corner that is not a finite number, or is far too large");
        }
        vertices.emplace_back(position.x, position.y, position.z);
    }
    JPH::IndexedTriangleList triangles;
    triangles.reserve(mesh.triangleCount());
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        KKE_ASSERT(std::max({mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]}) < vertices.size());
        triangles.emplace_back(mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2], 0);
    }

    JPH::MeshShapeSettings settings(std::move(vertices), std::move(triangles));
    if (settings.mIndexedTriangles.empty()) {
        return JPH::ShapeRefC();
    }
    if (use == MeshUse::Casts) {
        settings.mActiveEdgeCosThresholdAngle = -1;
    }
    const JPH::ShapeSettings::ShapeResult shape = settings.Create();
    if (shape.HasError()) {
        return fail("Cannot build the collision triangles: {}", std::string_view(shape.GetError()));
    }
    return JPH::ShapeRefC(shape.Get());
}

CollisionShape standingCapsule(float radius, float height) {
    return ShapeAccess::wrap(shifted(capsuleShape(radius, height), kUp * std::max(radius, height / 2)));
}

Result<CollisionShape> CollisionShape::box(Vec3 size, Vec3 center) {
    KKE_TRY(checkRanges({{"A box's width", size.x, kSmallestSize, kFarthest},
                         {"A box's height", size.y, kSmallestSize, kFarthest},
                         {"A box's depth", size.z, kSmallestSize, kFarthest}}));
    KKE_TRY(checkVector("A box's centre", center, kFarthest));
    startJolt();
    const float rounding = std::min({kRounding, size.x / 10, size.y / 10, size.z / 10});
    return ShapeAccess::wrap(shifted(new JPH::BoxShape(toJolt(size / 2.0f), rounding), center));
}

Result<CollisionShape> CollisionShape::sphere(float radius) {
    KKE_TRY(checkRanges({{"A sphere's radius", radius, kSmallestSize, kFarthest}}));
    startJolt();
    return ShapeAccess::wrap(new JPH::SphereShape(radius));
}

Result<CollisionShape> CollisionShape::capsule(float radius, float height) {
    KKE_TRY(checkRanges({{"A capsule's radius", radius, kSmallestSize, kFarthest},
                         {"A capsule's height", height, 2 * radius, kFarthest}}));
    startJolt();
    return ShapeAccess::wrap(capsuleShape(radius, height));
}

Result<CollisionShape> CollisionShape::hull(std::span<const Vec3> points) {
    startJolt();
    JPH::ConvexHullShapeSettings settings;
    settings.mMaxConvexRadius = kRounding;
    for (const Vec3 point : points) {
        KKE_TRY(checkVector("A point of a hull", point, kFarthest));
        settings.mPoints.push_back(toJolt(point));
    }
    const JPH::ShapeSettings::ShapeResult shape = settings.Create();
    if (shape.HasError() || !(shape.Get()->GetVolume() > 1e-9f)) {
        return fail("A hull needs four points that do not lie in one plane");
    }
    return ShapeAccess::wrap(shape.Get());
}

Result<CollisionShape> CollisionShape::mesh(const TriangleMesh& triangles) {
    startJolt();
    return buildMeshShape(triangles, MeshUse::Bodies).transform(ShapeAccess::wrap);
}

Bounds CollisionShape::bounds() const {
    if (empty()) {
        return {};
    }
    const JPH::AABox box = m_data->shape->GetLocalBounds();
    const JPH::Vec3 center = m_data->shape->GetCenterOfMass();
    return {fromJolt(box.mMin + center), fromJolt(box.mMax + center)};
}

float CollisionShape::volume() const {
    return empty() ? 0 : m_data->shape->GetVolume();
}

} // namespace kke
