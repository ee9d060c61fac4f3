#pragma once

// Small helpers for directions on the map and for time.

#include <kke/core/Math.h>
#include <kke/core/Random.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace kke::ai {

using Tick = std::uint32_t;

/// Each agent senses and steers once in this many ticks.
inline constexpr Tick kThinkTicks = 6;

[[nodiscard]] constexpr Tick ticksIn(float seconds) {
    return static_cast<Tick>(seconds * kTicksPerSecond);
}

[[nodiscard]] constexpr float secondsIn(Tick ticks) {
    return static_cast<float>(ticks) * kTickSeconds;
}

[[nodiscard]] constexpr float saturate(float value) {
    return std::min(std::max(value, 0.0f), 1.0f);
}

[[nodiscard]] inline Vec2 unitOr(Vec2 vector, Vec2 fallback) {
    const float squared = glm::dot(vector, vector);
    return squared > 1e-10f ? vector * (1 / std::sqrt(squared)) : fallback;
}

[[nodiscard]] inline Vec2 shortenedTo(Vec2 vector, float length) {
    const float squared = glm::dot(vector, vector);
    return squared > length * length ? vector * (length / std::sqrt(squared)) : vector;
}

[[nodiscard]] inline Vec2 perpendicular(Vec2 vector) {
    return {-vector.y, vector.x};
}

[[nodiscard]] inline Vec2 turned(Vec2 vector, float degrees) {
    const float angle = glm::radians(degrees);
    return vector * std::cos(angle) + perpendicular(vector) * std::sin(angle);
}

/// Finite, and small enough that its square is too.
[[nodiscard]] inline bool usable(Vec3 vector) {
    return glm::all(glm::lessThan(glm::abs(vector), Vec3(1e6f)));
}

} // namespace kke::ai
