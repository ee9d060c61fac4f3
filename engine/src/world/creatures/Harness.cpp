#include "world/creatures/Harness.h"

#include <tuple>
#include <utility>

namespace kke::fauna {
namespace {

constexpr float kMovedByOthers = 0.05f; // m
constexpr float kLongestStep = 1;       // m in a tick. Swept further, a body would fling what it meets.

} // namespace

float yawOf(const Transform& transform) {
    return yawFromDirection(transform.rotation * Vec3(0, 0, 1));
}

Result<> Harness::holdBody(World& world, ThingId thing, std::set<BodyId>& held) {
    if (const auto state = world.physics().body(world.things().body(thing))) {
        KKE_TRY(world.things().setMotion(thing, Motion::Kinematic));
        before = state->motion;
        body = world.things().body(thing);
        held.insert(body);
    }
    return {};
}

void Harness::renewBody(BodyId now, std::set<BodyId>& held) {
    if (body && body != now) {
        held.erase(std::exchange(body, now));
        held.insert(body);
    }
}

void Harness::followThing(const Transform& thing, AiWorld& ai, AgentId mind) {
    if (glm::distance(thing.position, placed) > kMovedByOthers) {
        ai.setTransform(mind, thing.position - kUp * lift, Vec3(0), yawOf(thing));
        placed = thing.position;
    }
}

void Harness::moveThing(Things& things, ThingId thing, const AgentView& mind) {
    const Vec3 position = mind.position + kUp * lift;
    if (position == placed && mind.yaw == yaw) {
        return;
    }
    const Quat rotation = rotationFromYaw(mind.yaw);
    std::ignore = glm::distance(position, placed) > kLongestStep ? things.teleport(thing, position, rotation)
                                                                 : things.move(thing, position, rotation);
    placed = position;
    yaw = mind.yaw;
}

} // namespace kke::fauna
