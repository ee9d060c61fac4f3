#include "ai/motion/Queueing.h"

namespace kke::ai {
namespace {

constexpr float kNear = 0.8f;      // m between two bodies
constexpr float kRoomToPass = 3;   // m from a wall
constexpr float kKeptGap = 0.1f;   // m
constexpr float kHeadway = 0.4f;   // s
constexpr float kCreeping = 0.15f; // m/s: it stands rather than go slower.

} // namespace

bool isInQueue(Thought& thought) {
    const Vec2 forward = thought.intent.direction;
    int fellows = 0;
    bool obstructed = false;
    bool left = false;
    bool right = false;
    thought.forEachNeighbor([&](Body other) {
        const Vec2 offset = other.position() - thought.position;
        const float near = thought.body.radius() + other.radius() + kNear;
        if (glm::dot(offset, offset) >= near * near) {
            return;
        }
        if (goesAlong(other, forward)) {
            const float aside = glm::dot(offset, perpendicular(forward));
            ++fellows;
            left = left || aside > other.radius() / 2;
            right = right || aside < -other.radius() / 2;
        } else {
            obstructed = obstructed || glm::dot(offset, forward) > 0.3f * glm::length(offset);
        }
    });
    if (obstructed || fellows < (thought.mind.queueing ? 1 : 2)) {
        return false;
    }
    return (left && right) || thought.footing.wallNear(thought.body, kRoomToPass).distance < kRoomToPass;
}

float speedInQueue(const Thought& thought, Vec2 direction) {
    float speed = kInfinity;
    thought.forEachNeighbor([&](Body other) {
        const Vec2 offset = other.position() - thought.position;
        const Vec2 toward = unitOr(offset, Vec2(0));
        // Both of a pair work out the same sum, so exactly one of them yields.
        const bool comesFirst = glm::dot(toward, thought.body.heading() + other.heading()) > 0;
        // It edges past one who is waiting too, or three could wait for each other in a ring.
        const float inTheWay = other[Field::Urge] == kWaitingSpeed ? 0.5f : 0.2f;
        const float closing = glm::dot(direction, toward);
        if (comesFirst && closing > inTheWay && goesAlong(other, thought.intent.direction)) {
            const float room = glm::length(offset) - thought.body.radius() - other.radius() - kKeptGap;
            speed = std::min(speed, (std::max(glm::dot(other.velocity(), toward), 0.0f) + room / kHeadway) / closing);
        }
    });
    return speed < kCreeping ? kWaitingSpeed : speed;
}

} // namespace kke::ai
