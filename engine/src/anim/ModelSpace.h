#pragma once

// Reading and turning bones in model space, whatever their own axes, scale and handedness.

#include <kke/anim/Skeleton.h>

#include <span>

namespace kke::anim {

/// True for the bone itself too.
[[nodiscard]] bool hangsFrom(const Skeleton& skeleton, int bone, int ancestor);

/// A mirrored matrix is negated first, which leaves the turn between any two poses of a bone as it is.
[[nodiscard]] Quat rotationOf(const Mat4& matrix);

/// The rotation of model space that takes a bone from the pose `rest` to `pose`.
[[nodiscard]] Quat turnFromRest(const Skeleton& skeleton, std::span<const Transform> rest,
                                std::span<const Transform> pose, int bone);

/// Turns a bone about its own start by a rotation of model space.
void turnBone(const Skeleton& skeleton, int bone, Quat turn, std::span<Transform> pose);

/// The part of `vector` that is square to the unit `axis`, at length 1.
[[nodiscard]] Vec3 across(Vec3 vector, Vec3 axis, Vec3 fallback);
[[nodiscard]] Vec3 anyAcross(Vec3 axis);

/// The rotation that takes X to `along`, and Y as near to `second` as it can.
[[nodiscard]] Quat frameOf(Vec3 along, Vec3 second);

/// The least rotation that takes one direction to another.
[[nodiscard]] Quat arcBetween(Vec3 from, Vec3 to);

/// The same rotation, but by `degrees` at most.
[[nodiscard]] Quat limitRotation(Quat rotation, float degrees);

/// Where the joint between two bones lies, from the start of the first, when they span `reach` along the unit `aim`
/// and bend towards the unit `bend`, which is square to it.
[[nodiscard]] Vec3 middleJoint(float upper, float lower, float reach, Vec3 aim, Vec3 bend);

/// The axis about which an elbow or knee folds in a rest pose: the one that it shows, if it is clearly bent, or else
/// the one that takes its end towards `fold`.
[[nodiscard]] Vec3 restingHinge(Vec3 start, Vec3 middle, Vec3 end, Vec3 fold);

} // namespace kke::anim
