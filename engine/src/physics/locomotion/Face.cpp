#include "physics/locomotion/Face.h"

#include "physics/locomotion/Route.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace kke::locomotion {
namespace {

constexpr float kSquarelyMet = 0.55f; ///< The cosine of the widest angle of approach, 57 degrees.
constexpr float kWidestBevel = 0.25f; ///< m
constexpr float kSameFace = 0.4f;     ///< m behind the nearest hit in which others belong to the same thing.

Vec3 level(Vec3 vector) {
    return normalizeOr({vector.x, 0, vector.z}, Vec3(0));
}

/// Knee, hip and chest rays, from the middle and from both shoulders: the middle ones may slip between two panels.
std::vector<BodyHit> feel(const RigidWorld& world, const LedgeSearch& search) {
    const Capsule& body = search.capsule;
    const float steep = std::cos(glm::radians(search.maxSlope));
    const float knee = search.minHeight + 2 * kStepTolerance;
    const float chest = std::max(knee, body.height * 0.75f);
    const Vec3 shoulder = glm::cross(search.direction, kUp) * (body.radius * 0.8f);

    std::vector<BodyHit> hits;
    // A gentle slope is a ramp if the ground leads up to it, and otherwise the bevel of something low.
    const auto isRamp = [&](const BodyHit& hit) {
        const Ray down{hit.position - search.direction * kWidestBevel, -kUp, search.minHeight + kStepTolerance};
        return hit.normal.y >= steep && world.castRay(down, kSolid);
    };
    const auto keep = [&](const std::optional<BodyHit>& hit) {
        if (hit && -glm::dot(level(hit->normal), search.direction) > kSquarelyMet && !isRamp(*hit)) {
            hits.push_back(*hit);
        }
    };
    for (const float height : {knee, (knee + chest) / 2, chest}) {
        for (const float side : {0.0f, -1.0f, 1.0f}) {
            const Vec3 origin = body.feet + kUp * height + shoulder * side;
            keep(world.castRay({origin, search.direction, body.radius + search.reach}, kSolid));
        }
    }
    if (hits.empty()) { // Rails and posts can lie between the rays.
        keep(world.castCapsule({body.feet + kUp * knee, body.radius * 0.9f, chest - knee},
                               search.direction * search.reach, kSolid));
    }
    return hits;
}

} // namespace

std::optional<Face> findFace(const RigidWorld& world, const LedgeSearch& search) {
    const std::vector<BodyHit> hits = feel(world, search);
    if (hits.empty()) {
        return std::nullopt;
    }
    const Vec3 feet = search.capsule.feet;
    const auto along = [&](const BodyHit& hit) { return glm::dot(hit.position - feet, search.direction); };
    const BodyHit& nearest = *std::ranges::min_element(hits, {}, along);
    Face face{.point = nearest.position, .distance = along(nearest), .floor = feet.y};
    for (const BodyHit& hit : hits) {
        if (along(hit) < face.distance + kSameFace) {
            face.normal += level(hit.normal);
        }
    }
    face.normal = level(face.normal);

    // On stairs, or uphill of a log, the knee meets something that is only a step when the feet get there.
    const Vec3 before = face.point + level(nearest.normal) * (kShortestTread + 0.01f);
    const auto floor = world.castRay({before + kUp * 0.02f, -kUp, face.point.y - feet.y + 0.02f}, kSolid);
    if (floor && floor->distance > 0 && floor->normal.y >= std::cos(glm::radians(search.maxSlope))) {
        face.floor = floor->position.y;
        const Vec3 over = floor->position + kUp * (search.minHeight + kStepTolerance);
        if (face.point.y < over.y && !world.castRay({over, -level(nearest.normal), 2 * kShortestTread}, kSolid)) {
            return std::nullopt;
        }
    }
    return face;
}

} // namespace kke::locomotion
