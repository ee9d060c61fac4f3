#pragma once

// The numbers that Jolt is safe with. Every test here is written so that NaN fails it.

#include <kke/core/Math.h>
#include <kke/core/RayCast.h>
#include <kke/core/Result.h>

#include <cmath>
#include <initializer_list>
#include <string_view>

namespace kke {

inline constexpr float kFarthest = 1e7f;      ///< m from the origin, on any axis.
inline constexpr float kSmallestSize = 1e-3f; ///< m
inline constexpr float kLongestCast = 1e6f;   ///< m; Jolt takes a ray as two points, so it cannot be endless.
inline constexpr float kFastest = 500;        ///< m/s
inline constexpr float kFastestSpin = 6000;   ///< Degrees a second
inline constexpr float kStrongest = 1e9f;     ///< N or N s

[[nodiscard]] inline bool within(Vec3 vector, float limit) {
    return std::abs(vector.x) <= limit && std::abs(vector.y) <= limit && std::abs(vector.z) <= limit;
}

[[nodiscard]] inline bool canCast(const Ray& ray) {
    return ray.length > 0 && within(ray.origin, kFarthest) && within(ray.direction, 2) && ray.direction != Vec3(0);
}

struct NumberRange {
    std::string_view name;
    float value = 0;
    float low = 0;
    float high = 0;
};

[[nodiscard]] Result<> checkRanges(std::initializer_list<NumberRange> numbers);
[[nodiscard]] Result<> checkVector(std::string_view name, Vec3 vector, float limit);
[[nodiscard]] Result<> checkPlacement(Vec3 position, Quat rotation);

} // namespace kke
