#include "physics/locomotion/Steering.h"

#include <algorithm>
#include <cmath>

namespace kke::locomotion {

float Heading::turn(Vec2 wish, float rate, const LocomotionSettings& settings) {
    if (wish == Vec2(0)) {
        return 0;
    }
    float left = wrapDegrees(yawFromDirection(atHeight(wish)) - yaw);

    // A stick held straight back wavers across the line, and the body would waver with it.
    if (std::abs(left) > 180 - settings.reversalBand && left * lastSide < 0) {
        left += 360 * lastSide;
    }
    if (std::abs(left) > 1) {
        lastSide = std::copysign(1.0f, left);
    }
    yaw = wrapDegrees(yaw + std::clamp(left, -rate * kTickSeconds, rate * kTickSeconds));
    return std::abs(left);
}

Vec2 steerOnGround(Vec2 velocity, Vec2 wanted, const LocomotionSettings& settings) {
    const bool slowing = glm::dot(wanted - velocity, velocity) < 0;
    return velocity +
           noLongerThan(wanted - velocity, (slowing ? settings.braking : settings.acceleration) * kTickSeconds);
}

Vec2 steerInAir(Vec2 velocity, Vec2 wish, float cap, const LocomotionSettings& settings) {
    return noLongerThan(velocity + wish * (settings.airSteering * kTickSeconds), std::max(cap, glm::length(velocity)));
}

Vec2 noLongerThan(Vec2 vector, float limit) {
    const float length = glm::length(vector);
    return length > limit ? vector * (limit / length) : vector;
}

} // namespace kke::locomotion
