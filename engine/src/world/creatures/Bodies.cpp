#include "world/creatures/Bodies.h"

#include <algorithm>

namespace kke::fauna {
namespace {

constexpr int kMaxBodiesInSight = 8;
constexpr int kSmallestMark = 15; // cm of radius. Each size is twice the last.
constexpr int kLargestMark = 240;
constexpr float kMouthHeight = 0.7f; // Of its eyes' height.
constexpr float kMouthAhead = 1.5f;  // Of its radius.

Bounds boundsOf(const Things& things, ThingId id) {
    const Transform transform = things.transform(id);
    const Bounds own = things.find(id)->look.bounds();
    return own.empty() ? Bounds{transform.position, transform.position} : own.transformed(transform.matrix());
}

} // namespace

Result<BodySettings> bodyFor(const Species& species, float size) {
    const float radius = species.radius;
    const float height = std::max(1.08f * species.senses.eyeHeight, 2 * radius);
    const bool upright = height > 4 * radius;
    const Vec3 box = glm::max(Vec3(1.3f * radius, height, (upright ? 1.3f : 2.4f) * radius) * size, Vec3(0.02f));
    const auto shape = CollisionShape::box(box, kUp * box.y / 2.0f);
    KKE_TRY(shape);
    return BodySettings{.shape = *shape, .motion = Motion::Kinematic, .opaque = false};
}

RayCaster sightThrough(const RigidWorld& physics, const std::set<BodyId>& creatures) {
    return [&physics, &creatures](const Ray& whole) -> std::optional<RayHit> {
        Ray rest = whole;
        BodyFilter filter{.dynamic = false};
        for (int passed = 0; passed < kMaxBodiesInSight && rest.length > 0; ++passed) {
            std::optional<BodyHit> hit = physics.castRay(rest, filter);
            if (!hit) {
                break;
            }
            if (!creatures.contains(hit->body)) {
                hit->distance += whole.length - rest.length;
                return *hit;
            }
            rest.origin = hit->position;
            rest.length -= hit->distance;
            filter.ignore = hit->body;
        }
        return std::nullopt;
    };
}

Vec3 mouthOf(const Species& species) {
    return {0, kMouthHeight * species.senses.eyeHeight, kMouthAhead * species.radius};
}

Vec3 footOf(const Things& things, ThingId id) {
    const Bounds bounds = boundsOf(things, id);
    return atHeight(onGround(bounds.center()), bounds.min.y);
}

Result<AgentId> addMark(AiWorld& ai, const Things& things, ThingId id) {
    const Vec3 size = boundsOf(things, id).size();
    int centimetres = kSmallestMark;
    while (centimetres < kLargestMark && static_cast<float>(centimetres) < std::max(size.x, size.z) * 50) {
        centimetres *= 2;
    }
    const std::string name = formatText("(thing of {} cm)", 2 * centimetres);
    if (ai.species(name) == nullptr) {
        KKE_TRY(ai.defineSpecies({.id = name,
                                  .label = "Thing",
                                  .radius = static_cast<float>(centimetres) / 100,
                                  .footstepsWalk = 0,
                                  .footstepsRun = 0,
                                  .scent = 0,
                                  .needs = {}}));
    }
    return ai.addActor({.species = name, .position = footOf(things, id)});
}

} // namespace kke::fauna
