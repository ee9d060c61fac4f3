#include "water/floating/Floater.h"

namespace kke::floating {
namespace {

constexpr float kFastestSpin = 40; ///< Radians a second about any axis.
constexpr float kEntrained = 1.5f; ///< A hull turns some water with it, and so rolls more slowly than a solid box.
constexpr float kStill = 0.02f;    ///< m/s, under which a thing that lies on land stays put.

float fastestPoint(const Movement& movement, float radius) {
    return glm::length(movement.linear) + glm::length(movement.angular) * radius;
}

} // namespace

Floater::Floater(FloaterId name, const FloaterSettings& wanted)
    : id(name),
      settings(wanted),
      hull(wanted.size),
      pose{wanted.position, glm::normalize(wanted.rotation)},
      previous(pose),
      movement{wanted.velocity, glm::radians(wanted.spin)},
      goal(pose),
      goalVelocity(wanted.velocity) {
    setWater(0, Vec3(0));
}

void Floater::setWater(float kilograms, Vec3 at) {
    water = kilograms;
    balance =
        glm::mix(settings.centerOfMass, glm::clamp(at, settings.size / -2.0f, settings.size / 2.0f), water / mass());
    inverseMass = settings.remote ? 0 : 1 / mass();
    setPose(pose.position, pose.rotation);
}

void Floater::setPose(Vec3 position, Quat rotation) {
    pose = {position, rotation};
    axes = glm::mat3_cast(rotation);
    const Vec3 squares = settings.size * settings.size;
    const Vec3 ease =
        12 / kEntrained * inverseMass / Vec3(squares.y + squares.z, squares.z + squares.x, squares.x + squares.y);
    inverseInertia = Mat3(axes[0] * ease.x, axes[1] * ease.y, axes[2] * ease.z) * glm::transpose(axes);
}

void Floater::push(Vec3 impulse, Vec3 twist) {
    movement.linear = glm::clamp(movement.linear + impulse * inverseMass, -kFastest, kFastest);
    movement.angular = glm::clamp(movement.angular + inverseInertia * twist, -kFastestSpin, kFastestSpin);
}

void Floater::advance() {
    previous = pose;
    if (settings.remote) {
        setPose(goal.position, goal.rotation);
        return;
    }
    if (supported && !afloat() && fastestPoint(movement, radius()) < kStill) {
        movement = {};
    }
    const Vec3 turn = (movement.angular + recovery.angular) * kTickSeconds;
    const float angle = glm::length(turn);
    const Quat rotation =
        angle > 1e-9f ? glm::normalize(glm::angleAxis(angle, turn / angle) * pose.rotation) : pose.rotation;
    const Vec3 swing = pose.rotation * balance - rotation * balance;
    setPose(pose.position + ((movement.linear + recovery.linear) * kTickSeconds + swing), rotation);
    recovery = {};
}

float Floater::reach() const {
    return fastestPoint(movement, radius()) * kTickSeconds + 0.02f;
}

} // namespace kke::floating
