#include "physics/Jolt.h"

#include <kke/physics/StaticGeometry.h>

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

bool isFinite(Vec3 vector) {
    return std::isfinite(vector.x + vector.y + vector.z);
}

/// Null for a mesh with no area.
Result<JPH::ShapeRefC> buildShape(const TriangleMesh& mesh) {
    JPH::VertexList vertices;
    vertices.reserve(mesh.positions.size());
    for (const Vec3 position : mesh.positions) {
        if (!isFinite(position)) {
            return fail("A collision triangle has a corner that is not a finite number");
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
    settings.mActiveEdgeCosThresholdAngle = -1; // Only sliding bodies need the search for inner edges.
    const JPH::ShapeSettings::ShapeResult shape = settings.Create();
    if (shape.HasError()) {
        return fail("Cannot build the collision triangles: {}", std::string_view(shape.GetError()));
    }
    return JPH::ShapeRefC(shape.Get());
}

} // namespace

struct StaticGeometry::Shapes {
    JPH::ShapeRefC opaque;
    JPH::ShapeRefC seeThrough;
};

Result<StaticGeometry> StaticGeometry::build(const TriangleMesh& opaque, const TriangleMesh& seeThrough) {
    startJolt();
    const auto opaqueShape = buildShape(opaque);
    KKE_TRY(opaqueShape);
    const auto seeThroughShape = buildShape(seeThrough);
    KKE_TRY(seeThroughShape);
    StaticGeometry geometry;
    geometry.m_shapes = std::make_shared<const Shapes>(*opaqueShape, *seeThroughShape);
    return geometry;
}

std::optional<RayHit> StaticGeometry::castRay(const Ray& ray) const {
    constexpr float kLongest = 1e6f; // Jolt takes a ray as two points, so it cannot be endless.
    const float length = std::min(ray.length, kLongest);
    if (!m_shapes || !(length > 0) || !isFinite(ray.origin + ray.direction)) {
        return std::nullopt;
    }
    const JPH::RayCast cast(toJolt(ray.origin), toJolt(ray.direction * length));
    JPH::RayCastResult nearest;
    const JPH::Shape* struck = nullptr;
    for (const JPH::Shape* shape :
         {m_shapes->opaque.GetPtr(), ray.stops == RayStops::AtAnything ? m_shapes->seeThrough.GetPtr() : nullptr}) {
        if (shape != nullptr && shape->CastRay(cast, JPH::SubShapeIDCreator(), nearest)) {
            struck = shape;
        }
    }
    if (struck == nullptr) {
        return std::nullopt;
    }

    const float distance = nearest.mFraction * length;
    const Vec3 position = ray.origin + ray.direction * distance;
    const Vec3 normal = fromJolt(struck->GetSurfaceNormal(nearest.mSubShapeID2, toJolt(position)));
    return RayHit{.position = position,
                  .normal = glm::dot(normal, ray.direction) > 0 ? -normal : normal,
                  .distance = distance,
                  .opaque = struck == m_shapes->opaque.GetPtr()};
}

RayCaster StaticGeometry::rayCaster() const {
    return [geometry = *this](const Ray& ray) { return geometry.castRay(ray); };
}

} // namespace kke
