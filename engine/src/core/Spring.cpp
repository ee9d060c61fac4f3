#include <kke/core/Spring.h>

#include <cmath>

namespace kke {

// --8<-- [start:spring]
void springTowards(float& value, float& velocity, float goal, float halfLife, float seconds) {
    constexpr float kHalfWay = 1.678347f; // The x at which (1 + x) / e^x is a half.
    constexpr float kInstant = 1e-6f;     // s
    if (halfLife < kInstant) {
        value = goal;
        velocity = 0;
        return;
    }
    // After t seconds the gap is (gap + drift * t) / e^(rate * t).
    const float rate = kHalfWay / halfLife;
    const float gap = value - goal;
    const float drift = velocity + gap * rate;
    const float decay = std::exp(-rate * seconds);
    value = goal + (gap + drift * seconds) * decay;
    velocity = (velocity - drift * rate * seconds) * decay;
}
// --8<-- [end:spring]

void springTowards(Vec3& value, Vec3& velocity, Vec3 goal, float halfLife, float seconds) {
    for (int axis = 0; axis < 3; ++axis) {
        springTowards(value[axis], velocity[axis], goal[axis], halfLife, seconds);
    }
}

} // namespace kke
