#pragma once

// Finds the parts of a person in a skeleton, whatever its bones are called.
//
//     const Result<Humanoid> body = findHumanoid(model.skeleton, model.name);
//     const int wrist = body->arm(BodySide::Right).hand;

#include <kke/anim/Skeleton.h>
#include <kke/core/Result.h>

#include <array>
#include <string_view>
#include <vector>

namespace kke {

/// The body's own: one that faces +Z has its left at +X.
enum class BodySide { Left, Right };

struct HumanArm {
    int collar = -1; ///< -1 when the rig has none.
    int upper = 0;
    int lower = 0;
    int hand = 0;
    std::array<std::vector<int>, 5> fingers; ///< Thumb first, each from its base; empty where the rig has none.

    /// In the hand bone's space. A hand without fingers is taken to rest in line with its forearm, with its palm down
    /// when the arm is out and against the thigh when it hangs.
    Vec3 palm{0};            ///< The middle of the palm's skin.
    Vec3 fingerDirection{0}; ///< From the wrist to the knuckles.
    Vec3 palmDirection{0};   ///< Out of the palm.
};

struct HumanLeg {
    int upper = 0;
    int lower = 0;
    int foot = 0;
    int toes = -1; ///< -1 when the rig has none.
};

/// Numbers of bones in one skeleton.
struct Humanoid {
    int hips = 0;           ///< The legs and the spine hang from it.
    std::vector<int> spine; ///< Upwards, to the bone that the arms hang from; never empty.
    std::vector<int> neck;  ///< Upwards; may be empty.
    int head = 0;
    std::array<HumanArm, 2> arms; ///< Left, then right.
    std::array<HumanLeg, 2> legs;
    Vec3 forward{0, 0, 1}; ///< The way that the rest pose faces, in model space; level.

    [[nodiscard]] const HumanArm& arm(BodySide side) const { return arms[side == BodySide::Left ? 0 : 1]; }
    [[nodiscard]] const HumanLeg& leg(BodySide side) const { return legs[side == BodySide::Left ? 0 : 1]; }
};

/// Knows the names of Unreal, Unity, Rigify, Mixamo, Kenney, Synty and 3ds Max rigs, and passes over their twist, IK
/// and end bones. The error starts with `name` and says which bone is missing, or that it has four legs.
[[nodiscard]] Result<Humanoid> findHumanoid(const Skeleton& skeleton, std::string_view name = "skeleton");

} // namespace kke
