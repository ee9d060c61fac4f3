#pragma once

// Mixing poses.
//
//     blendPoses(pose, waving, 0.8f, maskFromBone(skeleton, shoulder)); // one arm waves, the rest walks on

#include <kke/anim/Skeleton.h>

#include <span>
#include <vector>

namespace kke {

/// The short way round: `from` at 0, `to` at 1.
[[nodiscard]] Quat blendRotations(Quat from, Quat to, float fraction);
[[nodiscard]] Transform blendTransforms(const Transform& from, const Transform& to, float fraction);

/// Moves `pose` towards `target` by `fraction`, 0..1. A `mask` has a factor, 0..1, for each bone.
void blendPoses(std::span<Transform> pose, std::span<const Transform> target, float fraction,
                std::span<const float> mask = {});

/// 1 for a bone and all that hangs from it, 0 for the others.
[[nodiscard]] std::vector<float> maskFromBone(const Skeleton& skeleton, int bone);

} // namespace kke
