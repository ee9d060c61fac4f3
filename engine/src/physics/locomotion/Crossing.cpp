#include "physics/locomotion/Crossing.h"

namespace kke::locomotion {

void Crossing::advance(Collider& collider) {
    // The route follows its ledge until that is removed, is flung away, or would carry the character into a wall.
    constexpr float kLongestCarry = 0.3f; // m in a tick
    const BodyId carrier = route.ledge.body;
    const std::optional<BodyState> body = carried ? collider.world().body(carrier) : std::nullopt;
    const Vec3 carry = body ? body->transform.position - anchor - shift : Vec3(0);
    carried = body && glm::length(carry) < kLongestCarry &&
              (carry == Vec3(0) ||
               !collider.world().castCapsule(collider.capsule(), carry, {.ignore = carrier, .dynamic = false}));
    shift += carried ? carry : Vec3(0);

    elapsed += kTickSeconds;
    collider.place(route.start + shift + passage.offsetAt(progress()));
}

Ledge Crossing::ledge() const {
    Ledge moved = route.ledge;
    moved.point += shift;
    moved.landing += shift;
    return moved;
}

float Crossing::yaw(float squareUpTime) const {
    const float squared = glm::smoothstep(0.0f, squareUpTime, elapsed);
    const float facing = mixDegrees(startYaw, yawFromDirection(-route.ledge.normal), squared);
    const float away = route.ledge.kind == Traversal::Vault ? glm::smoothstep(0.65f, 1.0f, progress()) : 0;
    return wrapDegrees(mixDegrees(facing, yawFromDirection(passage.direction()), away));
}

} // namespace kke::locomotion
