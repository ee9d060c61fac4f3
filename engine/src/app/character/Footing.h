#pragma once

// Corrects the limbs of a sampled pose for what is under and in front of them.

#include "app/character/Figure.h"

namespace kke::character {

/// Sets the feet on a plane through the model's origin, and lowers the hips by `dip` and as far as the feet need.
/// `normal` and `dip` are in model space.
void standOn(const Figure& figure, Vec3 normal, float dip, Pose& pose);

/// Moves knees, feet, elbows and hands out of the obstacle and the ground. A hand may come nearer the firmer its
/// `grip`. `toLedge` is from model space.
void keepLimbsClear(const Figure& figure, const Crossing& crossing, std::array<float, 2> grip, const Mat4& toLedge,
                    Pose& pose);

/// From a bone's space to the model's.
[[nodiscard]] Mat4 boneMatrix(const Skeleton& skeleton, const Pose& pose, int bone);

} // namespace kke::character
