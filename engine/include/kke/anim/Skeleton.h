#pragma once

// Bones, their poses, and where a pose puts them.
//
//     const Vec3 hand = bonePosition(skeleton, pose, *skeleton.find("RightHand"));

#include <kke/core/Math.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

struct Bone {
    std::string name;
    int parent = -1; ///< Always an earlier bone; -1 for a root.
    Transform rest;  ///< Relative to the parent, where no clip moves it.
};

/// One transform for each bone of a skeleton, relative to the bone's parent.
using Pose = std::vector<Transform>;

struct Skeleton {
    std::vector<Bone> bones;

    [[nodiscard]] std::optional<int> find(std::string_view name) const;
    [[nodiscard]] Pose restPose() const;
};

/// Fills `out`, which has one entry for each bone, with the matrices from bone space to model space.
void boneMatrices(const Skeleton& skeleton, std::span<const Transform> pose, std::span<Mat4> out);

/// From a bone's space to that of its ancestor `top`. For either, -1 is model space.
[[nodiscard]] Mat4 boneMatrix(const Skeleton& skeleton, std::span<const Transform> pose, int bone, int top = -1);

/// Where a bone starts, in model space.
[[nodiscard]] Vec3 bonePosition(const Skeleton& skeleton, std::span<const Transform> pose, int bone);

} // namespace kke
