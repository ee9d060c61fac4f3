#include <kke/camera/CameraRig.h>

#include <algorithm>
#include <cmath>

namespace kke {

namespace {

/// Straight up or down, a camera would lose its yaw.
constexpr float kSteepestPitch = 89;

float finiteOrZero(float number) {
    return std::isfinite(number) ? number : 0;
}

} // namespace

Vec3 ViewAngles::direction() const {
    const float angle = glm::radians(pitch);
    return directionFromYaw(yaw) * std::cos(angle) + kUp * std::sin(angle);
}

CameraRig::CameraRig(const CameraRigSettings& settings, ViewAngles start) {
    setSettings(settings);
    cutTo(start);
}

void CameraRig::setSettings(const CameraRigSettings& settings) {
    m_settings = settings;
    m_settings.armLength = std::max(0.0f, settings.armLength);
    m_settings.minPitch = std::clamp(settings.minPitch, -kSteepestPitch, kSteepestPitch);
    m_settings.maxPitch = std::clamp(settings.maxPitch, m_settings.minPitch, kSteepestPitch);
    m_angles = turned(m_angles, Vec2(0));
}

void CameraRig::tick(const LookInput& look) {
    const Vec2 speed = Vec2(1, m_settings.stickVerticalShare) * m_settings.stickSpeed;
    const Vec2 stickTurn = turnFor(look.stick * speed * kTickSeconds);
    const ViewAngles afterStick = turned(m_angles, stickTurn);
    m_blendedTurn = {stickTurn.x, afterStick.pitch - m_angles.pitch};
    m_angles = turned(afterStick, turnFor(look.mouse * m_settings.mouseSensitivity));
}

void CameraRig::swingTowards(float yaw, float speed) {
    const float limit = std::abs(speed) * kTickSeconds;
    const float step = finiteOrZero(std::clamp(wrapDegrees(yaw - m_angles.yaw), -limit, limit));
    m_angles = turned(m_angles, {step, 0});
    m_blendedTurn.x += step;
}

void CameraRig::cutTo(ViewAngles angles) {
    m_angles = turned({}, {finiteOrZero(angles.yaw), finiteOrZero(angles.pitch)});
    m_blendedTurn = Vec2(0);
}

Vec3 CameraRig::forward() const {
    return directionFromYaw(m_angles.yaw);
}

Vec3 CameraRig::right() const {
    return glm::cross(forward(), kUp);
}

Vec3 CameraRig::movement(Vec2 move) const {
    return (right() * move.x + forward() * move.y) / std::max(1.0f, glm::length(move));
}

ViewAngles CameraRig::anglesToDraw(float fraction, Vec2 pendingMouse) const {
    const Vec2 notYetShown = m_blendedTurn * (1 - std::clamp(fraction, 0.0f, 1.0f));
    return turned(m_angles, turnFor(pendingMouse * m_settings.mouseSensitivity) - notYetShown);
}

void CameraRig::hashState(StateHash& hash) const {
    hash.add(m_angles);
}

// Yaw grows to the left.
Vec2 CameraRig::turnFor(Vec2 look) const {
    return {-finiteOrZero(look.x), finiteOrZero(m_settings.invertVertical ? -look.y : look.y)};
}

ViewAngles CameraRig::turned(ViewAngles angles, Vec2 turn) const {
    return {.yaw = wrapDegrees(angles.yaw + turn.x),
            .pitch = std::clamp(angles.pitch + turn.y, m_settings.minPitch, m_settings.maxPitch)};
}

} // namespace kke
