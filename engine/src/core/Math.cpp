#include <kke/core/Math.h>

#include <algorithm>
#include <cmath>

namespace kke {

Mat4 Transform::matrix() const {
    const Mat3 axes = glm::mat3_cast(rotation);
    return {Vec4(axes[0] * scale.x, 0), Vec4(axes[1] * scale.y, 0), Vec4(axes[2] * scale.z, 0), Vec4(position, 1)};
}

Transform Transform::fromMatrix(const Mat4& matrix) {
    Mat3 axes(matrix);
    Vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::dot(glm::cross(axes[0], axes[1]), axes[2]) < 0) {
        scale.x = -scale.x;
    }
    for (int axis = 0; axis < 3; ++axis) {
        axes[axis] = scale[axis] != 0 ? axes[axis] / scale[axis] : Mat3(1)[axis];
    }
    return {.position = matrix[3], .rotation = glm::normalize(glm::quat_cast(axes)), .scale = scale};
}

Bounds Bounds::transformed(const Mat4& matrix) const {
    if (empty()) {
        return {};
    }
    const Vec3 half = size() * 0.5f;
    const Vec3 middle = transformPoint(matrix, center());
    const Vec3 reach = glm::abs(matrix[0]) * half.x + glm::abs(matrix[1]) * half.y + glm::abs(matrix[2]) * half.z;
    return {middle - reach, middle + reach};
}

Vec3 normalizeOr(Vec3 vector, Vec3 fallback) {
    const float length = glm::length(vector);
    return length > 1e-12f ? vector / length : fallback;
}

Vec3 directionFromYaw(float yaw) {
    const float angle = glm::radians(yaw);
    return {std::sin(angle), 0, std::cos(angle)};
}

Quat rotationFromYaw(float yaw) {
    return glm::angleAxis(glm::radians(yaw), kUp);
}

float yawFromDirection(Vec3 direction) {
    return direction.x == 0 && direction.z == 0 ? 0 : glm::degrees(std::atan2(direction.x, direction.z));
}

float wrapDegrees(float angle) {
    return std::abs(angle) <= 180 ? angle : std::remainder(angle, 360.0f);
}

float mixDegrees(float from, float to, float fraction) {
    return wrapDegrees(from + wrapDegrees(to - from) * fraction);
}

float turnTowards(float from, float to, float maxStep) {
    return wrapDegrees(from + std::clamp(wrapDegrees(to - from), -maxStep, maxStep));
}

float easeFraction(float rate, float seconds) {
    return 1 - std::exp(-rate * seconds);
}

Vec3 linearFromSrgb(Vec3 color) {
    const auto convert = [](float c) { return c <= 0.04045f ? c / 12.92f : std::pow((c + 0.055f) / 1.055f, 2.4f); };
    return {convert(color.r), convert(color.g), convert(color.b)};
}

Vec3 srgbFromLinear(Vec3 color) {
    const auto convert = [](float c) { return c <= 0.0031308f ? c * 12.92f : 1.055f * std::pow(c, 1 / 2.4f) - 0.055f; };
    return {convert(color.r), convert(color.g), convert(color.b)};
}

Vec3 colorFromHex(unsigned rgb) {
    return linearFromSrgb(Vec3(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255) / 255.0f);
}

} // namespace kke
