#include "physics/Checks.h"
#include "physics/Jolt.h"
#include "physics/Shapes.h"
#include "physics/Sweep.h"

#include <kke/physics/StaticGeometry.h>

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

#include <algorithm>

namespace kke {

struct StaticGeometry::Shapes {
    JPH::ShapeRefC opaque;
    JPH::ShapeRefC seeThrough;
};

Result<StaticGeometry> StaticGeometry::build(const TriangleMesh& opaque, const TriangleMesh& seeThrough) {
    startJolt();
    const auto opaqueShape = buildMeshShape(opaque, MeshUse::Casts);
    KKE_TRY(opaqueShape);
    const auto seeThroughShape = buildMeshShape(seeThrough, MeshUse::Casts);
    KKE_TRY(seeThroughShape);
    StaticGeometry geometry;
    geometry.m_shapes = std::make_shared<const Shapes>(*opaqueShape, *seeThroughShape);
    return geometry;
}

std::optional<RayHit> StaticGeometry::castRay(const Ray& ray) const {
    const float length = std::min(ray.length, kLongestCast);
    if (!m_shapes || !canCast(ray)) {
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

std::optional<RayHit> StaticGeometry::castSphere(const Ray& path, float radius) const {
    if (radius < kSmallestSize) {
        return castRay(path);
    }
    if (!m_shapes || !canCast(path) || !(radius <= kFarthest)) {
        return std::nullopt;
    }
    JPH::SphereShape ball(radius);
    ball.SetEmbedded();
    Sweep sweep(ball, path);
    std::optional<RayHit> nearest;
    for (const JPH::Shape* shape :
         {m_shapes->opaque.GetPtr(), path.stops == RayStops::AtAnything ? m_shapes->seeThrough.GetPtr() : nullptr}) {
        if (shape == nullptr) {
            continue;
        }
        JPH::TransformedShape(JPH::RVec3::sZero(), JPH::Quat::sIdentity(), shape, JPH::BodyID())
            .CastShape(sweep.cast, sweep.settings, toJolt(path.origin), sweep);
        if (sweep.hit && (!nearest || sweep.hit->distance < nearest->distance)) {
            nearest = sweep.hit;
            nearest->opaque = shape == m_shapes->opaque.GetPtr();
        }
    }
    return nearest;
}

SphereCaster StaticGeometry::sphereCaster() const {
    return [geometry = *this](const Ray& path, float radius) { return geometry.castSphere(path, radius); };
}

RayCaster StaticGeometry::rayCaster() const {
    return [geometry = *this](const Ray& ray) { return geometry.castRay(ray); };
}

} // namespace kke
