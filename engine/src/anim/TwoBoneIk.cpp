#include "anim/ModelSpace.h"

#include <kke/anim/Blend.h>
#include <kke/anim/TwoBoneIk.h>
#include <kke/core/Result.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using anim::across;
using anim::anyAcross;

Mat3 frame(Vec3 along, Vec3 hinge) {
    return {along, hinge, glm::cross(along, hinge)};
}

} // namespace

float solveTwoBoneIk(const Skeleton& skeleton, const TwoBoneIk& ik, std::span<Transform> pose) {
    KKE_ASSERT(pose.size() == skeleton.bones.size());
    KKE_ASSERT(ik.upper >= 0 && ik.upper < ik.lower && ik.lower < ik.end && ik.end < static_cast<int>(pose.size()));
    const auto gap = [&] { return glm::distance(Vec3(boneMatrix(skeleton, pose, ik.end, -1)[3]), ik.target); };

    // All is measured from the hip, in the space of its parent, so scaled and mirrored rigs need no special case.
    const int base = skeleton.bones[ik.upper].parent;
    const Mat4 toBase = glm::inverse(boneMatrix(skeleton, pose, base, -1));
    const Vec3 hip = pose[ik.upper].position;
    const Vec3 knee = Vec3(boneMatrix(skeleton, pose, ik.lower, base)[3]) - hip;
    const Vec3 ankle = Vec3(boneMatrix(skeleton, pose, ik.end, base)[3]) - hip;
    const Vec3 target = transformPoint(toBase, ik.target) - hip;
    const Vec3 pole = transformPoint(toBase, ik.pole) - hip;
    const float upper = glm::length(knee);
    const float lower = glm::distance(ankle, knee);
    if (!(upper > 0 && lower > 0 && ik.weight > 0 && std::isfinite(glm::length(target + pole)))) {
        return gap();
    }

    const Vec3 thigh = knee / upper;
    const Vec3 shin = (ankle - knee) / lower;
    const Vec3 aim = normalizeOr(target, normalizeOr(ankle, thigh));
    const Vec3 bend = across(pole, aim, across(knee, aim, anyAcross(aim)));
    const float span = upper + lower;
    const float reach = std::min(std::max(glm::length(target), std::abs(upper - lower) + span * 1e-4f), span);
    const Vec3 newKnee = anim::middleJoint(upper, lower, reach, aim, bend);
    const Vec3 newThigh = glm::normalize(newKnee);
    const Vec3 newShin = glm::normalize(aim * reach - newKnee);

    const Vec3 newHinge = glm::cross(bend, aim);
    const Vec3 fold = across(shin, thigh, Vec3(0));
    const Vec3 hinge = fold == Vec3(0) ? across(newHinge, thigh, anyAcross(thigh)) : glm::cross(thigh, fold);
    const Quat swing = glm::quat_cast(frame(newThigh, newHinge) * glm::transpose(frame(thigh, hinge)));
    const float oldAngle = std::atan2(glm::dot(glm::cross(thigh, shin), hinge), glm::dot(thigh, shin));
    const float newAngle = std::atan2(glm::dot(glm::cross(newThigh, newShin), newHinge), glm::dot(newThigh, newShin));

    const Mat3 fromKnee(boneMatrix(skeleton, pose, skeleton.bones[ik.lower].parent, base));
    const float handedness = glm::determinant(fromKnee) < 0 ? -1.0f : 1.0f;
    const Quat flex =
        glm::angleAxis((newAngle - oldAngle) * handedness, glm::normalize(glm::inverse(fromKnee) * hinge));

    const float weight = std::min(ik.weight, 1.0f);
    pose[ik.upper].rotation = blendRotations(pose[ik.upper].rotation, swing * pose[ik.upper].rotation, weight);
    pose[ik.lower].rotation = blendRotations(pose[ik.lower].rotation, flex * pose[ik.lower].rotation, weight);
    return gap();
}

} // namespace kke
