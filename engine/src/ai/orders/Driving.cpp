#include "ai/orders/Driving.h"

namespace kke::ai {
namespace {

constexpr float kMeshReach = 10; // m

void land(Footing& footing, Body body, Vec3 position) {
    if (const NavPoint point = footing.nearest(position, kMeshReach)) {
        footing.place(body, point);
    }
}

} // namespace

void setDriven(Commons& world, Footing& footing, Body body, bool driven) {
    if (std::exchange(world.briefs.open(body).driven, driven) == driven) {
        return;
    }
    body[Field::Give] = body[Field::Urge] = 0;
    body[Field::SpeedStep] = driven ? 0 : world.breeds.ofKind(body.kind()).species.acceleration * kTickSeconds;
    if (!driven) {
        const Vec3 position = body.position3();
        body.setPair(Field::X, body.pair(Field::AnchorX)); // Its last footing, in case no mesh is near.
        land(footing, body, position);
        body.rememberPose();
    }
}

void reportTransform(Commons& world, Footing& footing, Body body, Vec3 position, Vec3 velocity, float yaw) {
    if (const Tick next = world.now + 1; std::exchange(world.briefs.open(body).movedAt, next) != next) {
        body.rememberPose();
    }
    if (glm::distance(onGround(position), body.pair(Field::AnchorX)) > body[Field::Leash] ||
        std::abs(position.y - body[Field::Y]) > 0.5f) {
        land(footing, body, position);
    }
    body.setPair(Field::X, onGround(position));
    body[Field::Y] = position.y;
    body.setPair(Field::HeadingX, onGround(directionFromYaw(yaw)));
    body.setPair(Field::VelocityX, onGround(velocity));
    body[Field::Speed] = glm::length(body.velocity());
}

void leaveToTheGame(Thought& thought) {
    thought.body[Field::SpeedStep] = 0;
    if (thought.intent.speed == 0) { // It only wants to turn.
        thought.body[Field::WantSpeed] = 0;
    }
}

} // namespace kke::ai
