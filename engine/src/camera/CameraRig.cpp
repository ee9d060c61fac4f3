#include "camera/Placements.h"

#include <kke/camera/CameraRig.h>
#include <kke/camera/Shake.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kke {

namespace {

/// Straight up or down, a camera would lose its yaw.
constexpr float kSteepestPitch = 89;

constexpr float kSecondsANotch = 0.125f; ///< Of zooming at full speed.
constexpr float kWheelRate = 14;         ///< 1/s at which a notch is eased in.

float finiteOrZero(float number) {
    return std::isfinite(number) ? number : 0;
}

/// The share of the last tick that a frame does not show yet.
float unshown(float fraction) {
    return 1 - std::clamp(fraction, 0.0f, 1.0f);
}

} // namespace

Vec3 ViewAngles::direction() const {
    const float angle = glm::radians(pitch);
    return directionFromYaw(yaw) * std::cos(angle) + kUp * std::sin(angle);
}

CameraRig::CameraRig(const CameraRigSettings& settings, ViewAngles start) : m_otherPitch(settings.orbit.startPitch) {
    setSettings(settings);
    cutTo(start);
}

void CameraRig::setSettings(const CameraRigSettings& settings) {
    m_settings = settings;
    m_settings.armLength = std::max(0.0f, settings.armLength);
    m_settings.minPitch = std::clamp(settings.minPitch, -kSteepestPitch, kSteepestPitch);
    m_settings.maxPitch = std::clamp(settings.maxPitch, m_settings.minPitch, kSteepestPitch);
    m_settings.orbit.armLength = std::max(0.0f, settings.orbit.armLength);
    m_settings.first.maxPitch = std::clamp(settings.first.maxPitch, 0.0f, kSteepestPitch);
    m_angles = turned(m_angles, Vec2(0));
}

void CameraRig::tick(const LookInput& look) {
    const Vec2 speed = Vec2(1, m_settings.stickVerticalShare) * m_settings.stickSpeed;
    const Vec2 stickTurn = turnFor(look.stick * speed * kTickSeconds);
    const ViewAngles afterStick = turned(m_angles, stickTurn);
    m_blendedTurn = {stickTurn.x, afterStick.pitch - m_angles.pitch};
    m_angles = turned(afterStick, turnFor(look.mouse * m_settings.mouseSensitivity));
    tickZoom(look);

    m_pathTicks += m_mode == CameraMode::Cinematic ? 1 : 0;
    m_previousTrauma = m_trauma;
    m_shakeTicks = m_trauma > 0 ? m_shakeTicks + 1 : 0;
    m_trauma = std::clamp(m_trauma - m_settings.traumaFade * kTickSeconds, 0.0f, 1.0f);
}

void CameraRig::tickZoom(const LookInput& look) {
    constexpr float kMaxNotches = 100;
    m_wheelLeft = std::clamp(m_wheelLeft + finiteOrZero(look.wheel), -kMaxNotches, kMaxNotches);
    const float notches = m_wheelLeft * (std::abs(m_wheelLeft) < 1e-3f ? 1 : easeFraction(kWheelRate, kTickSeconds));
    m_wheelLeft -= notches;

    const float seconds = std::clamp(finiteOrZero(look.zoom), -1.0f, 1.0f) * kTickSeconds + notches * kSecondsANotch;
    const float arm = camera::armLengthOf(m_settings, m_mode);
    const float speed = arm > 0 ? m_settings.zoom.armSpeed / arm : m_settings.zoom.speed;
    float& current = m_zooms[std::to_underlying(m_mode)];
    const float next = camera::allowedZoom(m_settings, m_mode, current - speed * seconds);
    m_zoomStep = next - current;
    current = next;
}

void CameraRig::setMode(CameraMode mode, BlendTime blend) {
    if (mode == m_mode) {
        return;
    }
    if (mode == CameraMode::Orbit || m_mode == CameraMode::Orbit) {
        std::swap(m_angles.pitch, m_otherPitch);
    }
    m_mode = mode;
    m_pathTicks = 0;
    m_zoomStep = m_wheelLeft = 0;
    cutTo(m_angles); // Into the view's own limits.
    noteChange(blend);
}

void CameraRig::play(std::optional<CameraPath> path, BlendTime blend) {
    setMode(CameraMode::Cinematic);
    m_path = std::move(path);
    m_pathTicks = 0;
    noteChange(blend);
}

bool CameraRig::pathEnded() const {
    return m_mode == CameraMode::Cinematic && m_path && !m_path->loops() &&
           static_cast<float>(pathTimeToDraw(1)) >= m_path->duration();
}

void CameraRig::watchFrom(Vec3 position, BlendTime blend) {
    if (m_mode != CameraMode::Fixed || position != m_settings.fixed.position) {
        setMode(CameraMode::Fixed);
        m_settings.fixed.position = position;
        noteChange(blend);
    }
}

float CameraRig::zoom(CameraMode mode) const {
    return m_zooms[std::to_underlying(mode)];
}

void CameraRig::setZoom(CameraMode mode, float zoom, BlendTime blend) {
    const float allowed = camera::allowedZoom(m_settings, mode, std::isnan(zoom) ? 1 : zoom);
    if (std::exchange(m_zooms[std::to_underlying(mode)], allowed) != allowed && mode == m_mode) {
        m_zoomStep = 0;
        noteChange(blend);
    }
}

void CameraRig::shake(float trauma) {
    m_trauma = std::clamp(m_trauma + finiteOrZero(trauma), 0.0f, 1.0f);
}

void CameraRig::noteChange(BlendTime blend) {
    m_change = {m_change.serial + 1, std::max(0.0f, finiteOrZero(blend.value_or(m_settings.blendSeconds)))};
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

void CameraRig::turnTo(ViewAngles angles, BlendTime blend) {
    cutTo(angles);
    noteChange(blend);
}

// --8<-- [start:forward]
Vec3 CameraRig::forward() const {
    if (isSteered(m_mode)) {
        return directionFromYaw(m_angles.yaw);
    }
    // Up the screen is the way that the camera looks, laid flat.
    return directionFromYaw(yawFromDirection(camera::place(*this, m_tracked, 1).forward()));
}

Vec3 CameraRig::right() const {
    return glm::cross(forward(), kUp);
}

Vec3 CameraRig::movement(Vec2 move) const {
    if (m_mode == CameraMode::Side) {
        move.y = 0;
    }
    return (right() * move.x + forward() * move.y) / std::max(1.0f, glm::length(move));
}
// --8<-- [end:forward]

Vec2 CameraRig::stickFor(Vec3 direction) const {
    return {glm::dot(direction, right()), glm::dot(direction, forward())};
}

ViewAngles CameraRig::anglesToDraw(float fraction, Vec2 pendingMouse) const {
    const Vec2 notYetShown = m_blendedTurn * unshown(fraction);
    return turned(m_angles, turnFor(pendingMouse * m_settings.mouseSensitivity) - notYetShown);
}

float CameraRig::zoomToDraw(float fraction) const {
    return zoom() - m_zoomStep * unshown(fraction);
}

double CameraRig::pathTimeToDraw(float fraction) const {
    return std::max(0.0, m_pathTicks - static_cast<double>(unshown(fraction))) / kTicksPerSecond;
}

Vec3 CameraRig::shakeToDraw(float fraction) const {
    const float seconds = std::max(0.0f, static_cast<float>(m_shakeTicks) - unshown(fraction)) * kTickSeconds;
    return shakeOffset(glm::mix(m_trauma, m_previousTrauma, unshown(fraction)), seconds, m_settings.shakeDegrees);
}

void CameraRig::hashState(StateHash& hash) const {
    hash.add(m_mode);
    hash.add(m_change);
    hash.add(m_angles);
    hash.add(m_zooms);
    hash.add(m_tracked);
    hash.add(m_settings.fixed.position);
    hash.add(std::array{m_otherPitch, m_wheelLeft, m_trauma, m_settings.blendSeconds});
    hash.add(std::array{m_pathTicks, m_shakeTicks});
    if (m_path) {
        m_path->hashState(hash);
    }
}

// Yaw grows to the left.
Vec2 CameraRig::turnFor(Vec2 look) const {
    if (!isSteered(m_mode)) {
        return Vec2(0);
    }
    return {-finiteOrZero(look.x), finiteOrZero(m_settings.invertVertical ? -look.y : look.y)};
}

ViewAngles CameraRig::turned(ViewAngles angles, Vec2 turn) const {
    const Vec2 limits = m_mode == CameraMode::First ? Vec2(-1, 1) * m_settings.first.maxPitch
                                                    : Vec2(m_settings.minPitch, m_settings.maxPitch);
    return {.yaw = wrapDegrees(angles.yaw + turn.x), .pitch = std::clamp(angles.pitch + turn.y, limits.x, limits.y)};
}

} // namespace kke
