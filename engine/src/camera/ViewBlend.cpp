#include "camera/ViewBlend.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kke::camera {
namespace {

using Shot = ViewBlend::Shot;
using enum ViewBlend::Part;

/// The pitch that looks a little past the head, which is defined even from inside the head.
float pitchToHead(float reach, float height) {
    return glm::degrees(std::atan2(-height, std::hypot(reach, 1.0f)));
}

Shot shotOf(const Camera& camera, Vec3 head) {
    const Vec3 ahead = camera.forward();
    const float yaw = yawFromDirection(ahead);
    const float pitch = glm::degrees(std::atan2(ahead.y, glm::length(onGround(ahead))));
    Shot shot{};
    shot[Reach] = glm::distance(onGround(camera.position), onGround(head));
    shot[Height] = camera.position.y - head.y;
    shot[Bearing] = shot[Reach] > 0.01f ? yawFromDirection(head - camera.position) : yaw;
    shot[Aside] = wrapDegrees(yaw - shot[Bearing]);
    shot[Tilt] = pitch - pitchToHead(shot[Reach], shot[Height]);
    shot[Focus] = glm::distance(camera.position, camera.target);
    shot[Lens] = camera.fieldOfView;
    return shot;
}

Camera cameraOf(const Shot& shot, Vec3 head) {
    const float reach = std::max(shot[Reach], 0.0f);
    const ViewAngles angles{shot[Bearing] + shot[Aside],
                            std::clamp(shot[Tilt] + pitchToHead(reach, shot[Height]), -89.9f, 89.9f)};
    const Vec3 position = head - directionFromYaw(shot[Bearing]) * reach + kUp * shot[Height];
    return {.position = position,
            .target = position + angles.direction() * std::max(shot[Focus], 0.1f),
            .fieldOfView = std::clamp(shot[Lens], 1.0f, 170.0f)};
}

} // namespace

Camera ViewBlend::apply(const CameraRig& rig, const Camera& wanted, Vec3 head, float seconds) {
    Shot shot = shotOf(wanted, head);
    const bool steered = isSteered(rig.mode());
    if (const ViewChange change = rig.lastChange(); std::exchange(m_serial, change.serial) != change.serial && m_last) {
        Fade fade{.seconds = change.seconds, .tethered = steered && m_lastSteered};
        std::ranges::transform(*m_last, shot, fade.jump.begin(), std::minus());
        const Shot left = offset();
        for (const Part angle : {Bearing, Aside}) { // The short way round, from where the camera is now.
            fade.jump[angle] = wrapDegrees(fade.jump[angle] + left[angle]) - left[angle];
        }
        m_fades.push_back(fade);
    }
    m_last = shot;
    m_lastSteered = steered;

    auto over = m_fades.begin();
    for (auto fade = m_fades.begin(); fade != m_fades.end(); ++fade) {
        fade->age += seconds;
        over = fade->age >= fade->seconds ? fade + 1 : over;
    }
    m_fades.erase(m_fades.begin(), over);
    if (!active()) {
        return wanted;
    }
    std::ranges::transform(shot, offset(), shot.begin(), std::plus());
    return cameraOf(shot, head);
}

bool ViewBlend::tethered() const {
    return std::ranges::all_of(m_fades, &Fade::tethered);
}

Shot ViewBlend::offset() const {
    Shot sum{};
    for (const Fade& fade : m_fades) {
        const float left = 1 - glm::smoothstep(0.0f, fade.seconds, fade.age);
        std::ranges::transform(sum, fade.jump, sum.begin(),
                               [&](float older, float jump) { return (older + jump) * left; });
    }
    return sum;
}

} // namespace kke::camera
