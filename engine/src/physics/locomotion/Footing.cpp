#include "physics/locomotion/Footing.h"

#include "physics/locomotion/Route.h"

#include <algorithm>
#include <cmath>

namespace kke::locomotion {
namespace {

constexpr float kSkin = 0.005f; ///< m by which the cast shape is slimmer than the body, which may be touching a wall.

Capsule slimmed(const Capsule& capsule) {
    return {capsule.feet + kUp * kSkin, capsule.radius - kSkin, capsule.height - 2 * kSkin};
}

/// Ground that can be stood on, up to `depth` metres under `point`.
std::optional<BodyHit> floorUnder(const RigidWorld& world, Vec3 point, float depth,
                                  const LocomotionSettings& settings) {
    constexpr float kAbove = 0.02f;
    const auto hit = world.castRay({point + kUp * kAbove, -kUp, depth + kAbove}, kSolid);
    const bool walkable = hit && hit->distance > 0 && hit->normal.y >= std::cos(glm::radians(settings.maxSlope));
    return walkable ? hit : std::nullopt;
}

/// Whether what the capsule rests on at `touch` ends within a step of the floor before it.
bool isStep(const RigidWorld& world, Vec3 feet, const BodyHit& touch, const LocomotionSettings& settings) {
    const Vec3 out = normalizeOr(atHeight(onGround(touch.normal)), Vec3(0));
    const Vec3 middle = atHeight(onGround(feet), touch.position.y);
    const float limit = settings.stepHeight + kStepTolerance;
    for (const Vec3 place : {middle, touch.position + out * 0.04f}) {
        const auto floor = floorUnder(world, place, limit, settings);
        if (!floor) {
            continue;
        }
        const float gap = glm::distance(middle, touch.position);
        const Vec3 origin = atHeight(onGround(feet), floor->position.y + limit);
        const auto wall = world.castRay({origin, -out, gap + 2 * kShortestTread}, kSolid);
        const bool sameSlope = wall && wall->normal.y > 0.1f && glm::dot(wall->normal, touch.normal) > 0.99f;
        if (!wall || (wall->distance > gap + kShortestTread && !sameSlope)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Footing> findFooting(const RigidWorld& world, const Capsule& capsule, float drop,
                                   const LocomotionSettings& settings) {
    const auto touch = world.castCapsule(slimmed(capsule), -kUp * (drop + kSkin), kSolid);
    if (!touch) {
        return std::nullopt;
    }
    const float height = capsule.feet.y - touch->distance + kSkin / std::max(touch->normal.y, 0.3f);
    const Vec3 feet = atHeight(onGround(capsule.feet), height);
    if (touch->normal.y < std::cos(glm::radians(settings.maxSlope)) && !isStep(world, feet, *touch, settings)) {
        return std::nullopt;
    }
    const auto floor = floorUnder(world, feet, settings.stepHeight, settings);
    const Vec3 normal = floor ? floor->normal : kUp;
    return Footing{.height = height,
                   .point = touch->position,
                   .normal = normal,
                   .onEdge = glm::dot(normal, touch->normal) < 0.999f,
                   .body = touch->body};
}

std::optional<Footing> findStep(const RigidWorld& world, const Capsule& capsule, Vec3 travel,
                                const LocomotionSettings& settings, BodyId self) {
    const BodyFilter obstacles{.ignore = self, .characters = true};
    const float wanted = settings.stepHeight + 2 * kStepTolerance;
    const auto roof = world.castCapsule(slimmed(capsule), kUp * wanted, obstacles);
    const float lift = roof ? roof->distance - kSkin : wanted;
    Capsule raised = capsule;
    raised.feet.y += lift;
    if (lift <= 0 || world.castCapsule(slimmed(raised), travel, obstacles)) {
        return std::nullopt;
    }
    raised.feet += travel;
    const std::optional<Footing> footing = findFooting(world, raised, lift + settings.groundSnap, settings);
    if (!footing) {
        return std::nullopt;
    }
    const Vec3 out = normalizeOr(atHeight(onGround(capsule.feet - footing->point)), Vec3(0));
    const float limit = settings.stepHeight + kStepTolerance;
    const bool low = footing->point.y - capsule.feet.y <= limit ||
                     floorUnder(world, footing->point + out * kShortestTread, limit, settings);
    return low ? footing : std::nullopt;
}

} // namespace kke::locomotion
