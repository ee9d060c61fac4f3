#pragma once

// Where one bone is. For all of them at once, Skeleton.h has `boneMatrices`.

#include <kke/anim/Skeleton.h>

#include <span>

namespace kke {

/// From a bone's space to that of its ancestor `top`. For either, -1 is model space.
[[nodiscard]] Mat4 boneMatrix(const Skeleton& skeleton, std::span<const Transform> pose, int bone, int top = -1);

/// Where a bone starts, in model space.
[[nodiscard]] Vec3 bonePosition(const Skeleton& skeleton, std::span<const Transform> pose, int bone);

} // namespace kke
