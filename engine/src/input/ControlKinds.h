#pragma once

#include <kke/input/Binding.h>

namespace kke {

inline constexpr int kEscapeKey = 41;
inline constexpr int kStartButton = 6;
inline constexpr int kFirstTriggerAxis = 4; ///< The pad axes below it are the sticks, x then y.
inline constexpr float kStickDeadzone = 0.18f;

/// Either down or up.
[[nodiscard]] constexpr bool isDigital(ControlKind kind) {
    return kind == ControlKind::Key || kind == ControlKind::MouseButton || kind == ControlKind::PadButton ||
           kind == ControlKind::JoyButton || kind == ControlKind::JoyHat;
}

/// Reports movement, which adds up over a tick, and has no position.
[[nodiscard]] constexpr bool isRelative(ControlKind kind) {
    return kind == ControlKind::MouseMotion || kind == ControlKind::MouseWheel;
}

/// Stays within -1..1.
[[nodiscard]] constexpr bool isBounded(ControlKind kind) {
    return !isRelative(kind) && kind != ControlKind::Gyro && kind != ControlKind::Accel;
}

[[nodiscard]] constexpr bool isTrigger(ControlKind kind, int code) {
    return kind == ControlKind::PadAxis && code >= kFirstTriggerAxis;
}

/// Whether one movement of one control can set off both.
[[nodiscard]] constexpr bool overlap(const ControlSource& a, const ControlSource& b) {
    return a.kind == b.kind && a.code == b.code && a.half * b.half >= 0 &&
           (a.device == b.device || a.device == 0 || b.device == 0);
}

} // namespace kke
