#include "physics/Queries.h"

#include "physics/BodyLabel.h"
#include "physics/Checks.h"
#include "physics/Sweep.h"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

#include <algorithm>

namespace kke {
namespace {

/// Bodies come in an order that threads may have changed, so a tie goes to the lower one.
struct NearestOnRay final : JPH::CastRayCollector {
    void AddHit(const JPH::RayCastResult& result) override {
        if (!hit || std::pair(result.mFraction, result.mBodyID) < std::pair(hit->mFraction, hit->mBodyID)) {
            hit = result;
            UpdateEarlyOutFraction(std::min(GetEarlyOutFraction(), result.mFraction * 1.001f + 1e-9f));
        }
    }

    std::optional<JPH::RayCastResult> hit;
};

struct BodyList final : JPH::CollideShapeCollector {
    void OnBody(const JPH::Body& body) override { current = BodyLabel::of(body).id; }

    void AddHit(const JPH::CollideShapeResult&) override {
        if (found.empty() || found.back() != current) {
            found.push_back(current);
        }
    }

    BodyId current;
    std::vector<BodyId> found;
};

const JPH::Body& bodyOf(const JPH::PhysicsSystem& system, JPH::BodyID id) {
    return *system.GetBodyLockInterfaceNoLock().TryGetBody(id);
}

BodyHit labelled(RayHit hit, const JPH::Body& body) {
    const BodyLabel label = BodyLabel::of(body);
    hit.opaque = label.opaque;
    return {hit, label.id, label.material};
}

bool usable(RoundShape shape) {
    return shape.radius <= kFarthest && shape.height <= kFarthest;
}

/// Calls `use` with the shape, which lives on the stack.
template <class Use>
void withShape(RoundShape shape, const Use& use) {
    const float radius = std::max(shape.radius, kSmallestSize);
    if (shape.height - 2 * radius < kSmallestSize) {
        const JPH::SphereShape ball(radius);
        ball.SetEmbedded();
        use(ball);
    } else {
        const JPH::CapsuleShape capsule(shape.height / 2 - radius, radius);
        capsule.SetEmbedded();
        use(capsule);
    }
}

std::vector<BodyId> bodiesIn(const JPH::PhysicsSystem& system, const JPH::Shape& shape, Vec3 center, JPH::Quat rotation,
                             const BodyFilter& filter) {
    BodyList list;
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    system.GetNarrowPhaseQueryNoLock().CollideShape(&shape, JPH::Vec3::sOne(),
                                                    JPH::RMat44::sRotationTranslation(rotation, toJolt(center)),
                                                    settings, toJolt(center), list, {}, {}, LabelFilter(filter));
    std::ranges::sort(list.found);
    return std::move(list.found);
}

} // namespace

std::optional<BodyHit> nearestOnRay(const JPH::PhysicsSystem& system, const Ray& ray, const BodyFilter& filter) {
    if (!canCast(ray)) {
        return std::nullopt;
    }
    const float length = std::min(ray.length, kLongestCast);
    JPH::RayCastSettings settings;
    settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
    NearestOnRay nearest;
    system.GetNarrowPhaseQueryNoLock().CastRay({toJolt(ray.origin), toJolt(ray.direction * length)}, settings, nearest,
                                               {}, {}, LabelFilter(filter, ray.stops));
    if (!nearest.hit) {
        return std::nullopt;
    }
    const JPH::Body& body = bodyOf(system, nearest.hit->mBodyID);
    const float distance = nearest.hit->mFraction * length;
    const Vec3 position = ray.origin + ray.direction * distance;
    const Vec3 normal = distance > 0
                            ? fromJolt(body.GetWorldSpaceSurfaceNormal(nearest.hit->mSubShapeID2, toJolt(position)))
                            : -ray.direction;
    return labelled({position, glm::dot(normal, ray.direction) > 0 ? -normal : normal, distance}, body);
}

std::optional<BodyHit> nearestOnSweep(const JPH::PhysicsSystem& system, RoundShape shape, const Ray& path,
                                      const BodyFilter& filter) {
    std::optional<BodyHit> nearest;
    if (canCast(path) && usable(shape)) {
        withShape(shape, [&](const JPH::Shape& jolt) {
            Sweep sweep(jolt, path);
            system.GetNarrowPhaseQueryNoLock().CastShape(sweep.cast, sweep.settings, toJolt(path.origin), sweep, {}, {},
                                                         LabelFilter(filter, path.stops));
            if (sweep.hit) {
                nearest = labelled(*sweep.hit, bodyOf(system, sweep.body));
            }
        });
    }
    return nearest;
}

std::vector<BodyId> overlapping(const JPH::PhysicsSystem& system, RoundShape shape, Vec3 center,
                                const BodyFilter& filter) {
    std::vector<BodyId> found;
    if (within(center, kFarthest) && usable(shape)) {
        withShape(shape, [&](const JPH::Shape& jolt) {
            found = bodiesIn(system, jolt, center, JPH::Quat::sIdentity(), filter);
        });
    }
    return found;
}

std::vector<BodyId> overlappingBox(const JPH::PhysicsSystem& system, Vec3 center, Vec3 size, Quat rotation,
                                   const BodyFilter& filter) {
    if (!checkPlacement(center, rotation) || !within(size, kFarthest)) {
        return {};
    }
    const JPH::BoxShape box(toJolt(glm::max(size, kSmallestSize) / 2.0f), 0.0f);
    box.SetEmbedded();
    return bodiesIn(system, box, center, toJolt(rotation), filter);
}

} // namespace kke
