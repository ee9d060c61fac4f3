#pragma once

// Which bones of one person each bone of another follows.

#include <kke/anim/Humanoid.h>

#include <array>
#include <vector>

namespace kke::anim {

/// A person at rest.
struct RestingBody {
    RestingBody(const Skeleton& rig, Humanoid parts);

    [[nodiscard]] Vec3 at(int bone) const { return matrices[bone][3]; }

    const Skeleton* skeleton;
    Humanoid body;
    std::vector<Mat4> matrices;  ///< To model space.
    std::array<Vec3, 2> knees{}; ///< Their hinges, in model space.
};

/// In model space, the bone is turned from its rest by `align`, and then as the source's are from theirs.
struct BoneLink {
    int bone = 0;
    int source = 0;
    int nextSource = 0; ///< Spines and necks differ in their numbers of bones, so one may lie between two.
    float fraction = 0;
    Quat align{1, 0, 0, 0}; ///< Lays the resting bone as the source's lies at rest.
};

/// Parents come first. `facing` turns the source to face as the target does.
[[nodiscard]] std::vector<BoneLink> linkBones(const RestingBody& source, const RestingBody& target, Quat facing);

} // namespace kke::anim
