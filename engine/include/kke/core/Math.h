#pragma once

// The engine's maths types. Units are metres, seconds and degrees; Y is up and space is right-handed.
// There is one yaw: 0 faces +Z and 90 faces +X.

#include <glm/common.hpp>
#include <glm/ext/quaternion_common.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/ext/quaternion_trigonometric.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <limits>

namespace kke {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Quat = glm::quat;
using Mat3 = glm::mat3;
using Mat4 = glm::mat4;

inline constexpr int kTicksPerSecond = 60;
inline constexpr float kTickSeconds = 1.0f / kTicksPerSecond;
inline constexpr float kInfinity = std::numeric_limits<float>::infinity();
inline constexpr Vec3 kUp{0, 1, 0};

/// Scale, then rotation, then translation.
struct Transform {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 scale{1};

    [[nodiscard]] Mat4 matrix() const;

    /// Splits a matrix that has no shear. A mirrored one gets a negative X scale.
    [[nodiscard]] static Transform fromMatrix(const Mat4& matrix);
};

/// An axis-aligned box. It starts empty and grows round what it is given.
struct Bounds {
    Vec3 min{kInfinity};
    Vec3 max{-kInfinity};

    void include(Vec3 point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void include(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 center() const { return empty() ? Vec3(0) : (min + max) * 0.5f; }
    [[nodiscard]] Vec3 size() const { return empty() ? Vec3(0) : max - min; }

    /// The box round this one after `matrix` has moved it.
    [[nodiscard]] Bounds transformed(const Mat4& matrix) const;
};

[[nodiscard]] inline Vec3 transformPoint(const Mat4& matrix, Vec3 point) {
    return matrix * Vec4(point, 1);
}

/// The X and Z of a point: where it lies on a map.
[[nodiscard]] inline Vec2 onGround(Vec3 point) {
    return {point.x, point.z};
}

[[nodiscard]] inline Vec3 atHeight(Vec2 ground, float height = 0) {
    return {ground.x, height, ground.y};
}

/// `vector` at length 1, or `fallback` when it is too short to have a direction.
[[nodiscard]] Vec3 normalizeOr(Vec3 vector, Vec3 fallback);

[[nodiscard]] Vec3 directionFromYaw(float yaw);
[[nodiscard]] Quat rotationFromYaw(float yaw);

/// -180..180; 0 for a direction with no X or Z.
[[nodiscard]] float yawFromDirection(Vec3 direction);

/// The same angle in -180..180.
[[nodiscard]] float wrapDegrees(float angle);

/// Blends two angles the short way round.
[[nodiscard]] float mixDegrees(float from, float to, float fraction);

/// Turns an angle the short way round by at most `maxStep` degrees. The result is in -180..180.
[[nodiscard]] float turnTowards(float from, float to, float maxStep);

/// The fraction of a gap to close in `seconds`, so that easing at `rate` (1/s) is the same at any step length.
[[nodiscard]] float easeFraction(float rate, float seconds);

/// Colours are linear everywhere in the engine. These convert from and to what paint programs show.
[[nodiscard]] Vec3 linearFromSrgb(Vec3 color);
[[nodiscard]] Vec3 srgbFromLinear(Vec3 color);

/// A linear colour from sRGB written as 0xrrggbb.
[[nodiscard]] Vec3 colorFromHex(unsigned rgb);

} // namespace kke
