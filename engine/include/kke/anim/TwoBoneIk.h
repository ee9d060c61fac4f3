#pragma once

// Bends an arm or a leg so that its end reaches a point.
//
//     solveTwoBoneIk(skeleton, {.upper = thigh, .lower = shin, .end = foot, .target = step, .pole = ahead}, pose);

#include <kke/anim/Skeleton.h>

#include <span>

namespace kke {

struct TwoBoneIk {
    int upper = 0;    ///< Starts at the hip or shoulder.
    int lower = 0;    ///< Starts at the knee or elbow; hangs from `upper`, directly or not.
    int end = 0;      ///< Starts at the ankle or wrist; hangs from `lower`.
    Vec3 target{0};   ///< Model space: where `end` should be.
    Vec3 pole{0};     ///< Model space: a point that the knee or elbow bends towards.
    float weight = 1; ///< 0 leaves the pose, 1 reaches.
};

/// Changes the rotations of `upper` and `lower`, never a length. The joint between them works as a hinge, so the limb
/// does not twist. Returns the distance that is left, in m: above 0 when the target is too far or too near.
float solveTwoBoneIk(const Skeleton& skeleton, const TwoBoneIk& ik, std::span<Transform> pose);

} // namespace kke
