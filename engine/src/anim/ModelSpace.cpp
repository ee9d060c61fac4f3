#include "anim/ModelSpace.h"

#include <algorithm>
#include <cmath>

namespace kke::anim {

bool hangsFrom(const Skeleton& skeleton, int bone, int ancestor) {
    while (bone > ancestor) {
        bone = skeleton.bones[bone].parent;
    }
    return bone == ancestor;
}

Quat rotationOf(const Mat4& matrix) {
    const Mat3 axes(matrix);
    const float sign = glm::determinant(axes) < 0 ? -1.0f : 1.0f;
    return frameOf(axes[0] * sign, axes[1] * sign);
}

Quat turnFromRest(const Skeleton& skeleton, std::span<const Transform> rest, std::span<const Transform> pose,
                  int bone) {
    return rotationOf(boneMatrix(skeleton, pose, bone)) * glm::conjugate(rotationOf(boneMatrix(skeleton, rest, bone)));
}

void turnBone(const Skeleton& skeleton, int bone, Quat turn, std::span<Transform> pose) {
    const Quat parent = rotationOf(boneMatrix(skeleton, pose, skeleton.bones[bone].parent));
    pose[bone].rotation = glm::normalize(glm::conjugate(parent) * turn * parent * pose[bone].rotation);
}

Vec3 across(Vec3 vector, Vec3 axis, Vec3 fallback) {
    const Vec3 direction = normalizeOr(vector, axis);
    const Vec3 square = direction - axis * glm::dot(direction, axis);
    return glm::length(square) > 1e-3f ? glm::normalize(square) : fallback;
}

Vec3 anyAcross(Vec3 axis) {
    return glm::normalize(glm::cross(axis, std::abs(axis.x) < 0.9f ? Vec3(1, 0, 0) : kUp));
}

Quat frameOf(Vec3 along, Vec3 second) {
    const Vec3 x = normalizeOr(along, {1, 0, 0});
    const Vec3 y = across(second, x, anyAcross(x));
    return glm::normalize(glm::quat_cast(Mat3(x, y, glm::cross(x, y))));
}

Quat arcBetween(Vec3 from, Vec3 to) {
    from = normalizeOr(from, kUp);
    return glm::normalize(Quat(from, normalizeOr(to, from)));
}

Quat limitRotation(Quat rotation, float degrees) {
    rotation = rotation.w < 0 ? -rotation : rotation;
    const float limit = glm::radians(degrees);
    if (rotation.w >= std::cos(limit / 2)) {
        return rotation;
    }
    return glm::angleAxis(limit, normalizeOr({rotation.x, rotation.y, rotation.z}, kUp));
}

Vec3 middleJoint(float upper, float lower, float reach, Vec3 aim, Vec3 bend) {
    const float along = (reach * reach + upper * upper - lower * lower) / (2 * reach);
    return aim * along + bend * std::sqrt(std::max(upper * upper - along * along, 0.0f));
}

Vec3 restingHinge(Vec3 start, Vec3 middle, Vec3 end, Vec3 fold) {
    constexpr float kClearlyBent = 0.42f; // The sine of 25 degrees. Less may be a bow leg.
    const Vec3 upper = normalizeOr(middle - start, -kUp);
    const Vec3 shown = glm::cross(upper, normalizeOr(end - middle, upper));
    return glm::length(shown) > kClearlyBent ? glm::normalize(shown) : glm::cross(upper, across(fold, upper, kUp));
}

} // namespace kke::anim
