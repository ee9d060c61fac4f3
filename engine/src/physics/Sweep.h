#pragma once

#include "physics/Checks.h"
#include "physics/Jolt.h"

#include <kke/core/RayCast.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <algorithm>
#include <optional>

namespace kke {

/// A shape on its way along a ray, and the first thing in its way. Give Jolt the ray's origin as the base offset.
struct Sweep final : JPH::CastShapeCollector {
    Sweep(const JPH::Shape& shape, const Ray& ray)
        : path(ray),
          length(std::min(ray.length, kLongestCast)),
          cast(&shape, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(toJolt(ray.origin)),
               toJolt(ray.direction * length)) {
        settings.SetBackFaceMode(JPH::EBackFaceMode::CollideWithBackFaces);
        settings.mUseShrunkenShapeAndConvexRadius = true;
        settings.mReturnDeepestPoint = true;
        settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll; // Or a flipped mesh has no edges.
    }

    void AddHit(const JPH::ShapeCastResult& result) override {
        const Vec3 normal = fromJolt(-result.mPenetrationAxis.NormalizedOr(toJolt(path.direction)));
        const float distance = result.mFraction * length;
        const bool leaving = glm::dot(normal, path.direction) > -1e-3f;

        // Bodies come in an order that threads may have changed, so a tie goes to the lower one.
        const bool beaten = hit && (distance == hit->distance ? !(result.mBodyID2 < body) : distance > hit->distance);
        if (!leaving && !beaten) {
            hit = RayHit{path.origin + fromJolt(result.mContactPointOn2), normal, distance};
            body = result.mBodyID2;
            UpdateEarlyOutFraction(std::min(GetEarlyOutFraction(), result.mFraction + 1e-3f));
        }
    }

    Ray path;
    float length; ///< m
    JPH::RShapeCast cast;
    JPH::ShapeCastSettings settings;
    std::optional<RayHit> hit;
    JPH::BodyID body;
};

} // namespace kke
