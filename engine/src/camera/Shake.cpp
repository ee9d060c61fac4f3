#include <kke/camera/Shake.h>

#include <algorithm>
#include <cmath>

namespace kke {

// --8<-- [start:shake]
Vec3 shakeOffset(float trauma, float seconds, float maxDegrees) {
    // Radians a second, chosen so that no two fall into step.
    constexpr Vec3 kSlow{23.3f, 28.1f, 19.7f};
    constexpr Vec3 kQuick{41.9f, 47.3f, 36.7f};
    const float amount = std::clamp(trauma, 0.0f, 1.0f);
    const Vec3 wobble = glm::sin(kSlow * seconds) * 0.65f + glm::sin(kQuick * seconds) * 0.35f;
    return wobble * (amount * amount * maxDegrees);
}
// --8<-- [end:shake]

Camera shaken(Camera camera, Vec3 offset) {
    if (offset == Vec3(0)) {
        return camera;
    }
    const Mat3 axes = glm::transpose(Mat3(camera.viewMatrix()));
    const Quat turn = glm::angleAxis(glm::radians(offset.x), axes[1]) * glm::angleAxis(glm::radians(offset.y), axes[0]);
    camera.target = camera.position + turn * (camera.target - camera.position);

    // Looking steeply down, a small turn swings the horizon a long way. The roll takes that out again.
    camera.roll = 0;
    const Mat3 level = glm::transpose(Mat3(camera.viewMatrix()));
    const Vec3 up = turn * axes[1];
    camera.roll = glm::degrees(std::atan2(glm::dot(up, level[0]), glm::dot(up, level[1]))) + offset.z;
    return camera;
}

} // namespace kke
