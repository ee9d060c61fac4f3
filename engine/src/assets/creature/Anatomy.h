#pragma once

// What a recipe says about a creature's build, and the skeleton made from it. All points are in model space, in the
// standing pose, and paired parts are given for the left side, +X.

#include <kke/anim/Skeleton.h>
#include <kke/core/Result.h>

#include <array>
#include <optional>
#include <vector>

namespace kke::creature {

enum class Feet { Paws, Hooves };

enum class TailHabit {
    Wag,   ///< Quickly from side to side, like a dog's.
    Swish, ///< Hanging still, with a flick now and then, like a cow's.
    Sway,  ///< Slowly and always, like a cat's.
};

/// Shoulder or hip; elbow or knee; wrist or hock; the ball of the foot; the tip of the toe, on the ground.
using LegJoints = std::array<Vec3, 5>;

struct Anatomy {
    Vec3 hips{0};
    Vec3 chest{0};
    Vec3 neck{0};    ///< Where it leaves the chest.
    Vec3 head{0};    ///< Where it turns on the neck.
    Vec3 muzzle{0};  ///< What touches food and water.
    float belly = 0; ///< m: the height of its underside, which is how far it sinks to lie down.
    std::optional<Vec3> jaw;
    std::optional<Vec3> eyes;
    std::optional<Vec3> wing;
    std::vector<Vec3> ear;  ///< Base and tip, or empty.
    std::vector<Vec3> tail; ///< From base to tip, or empty.
    LegJoints hindLeg{};
    std::optional<LegJoints> frontLeg; ///< A bird has none.

    float walkSpeed = 1; ///< m/s
    float trotSpeed = 0; ///< m/s; 0 for no trot.
    float runSpeed = 5;  ///< m/s
    Feet feet = Feet::Paws;
    TailHabit tailHabit = TailHabit::Sway;
    float tailLift = 30;       ///< Degrees at a full run.
    float suppleness = 0.5f;   ///< 0..1: how much the back bends.
    float drinkHeight = 0.45f; ///< m
    bool pants = false;
};

struct Leg {
    int top = 0; ///< The first of its four bones, which follow each other.
    LegJoints joints{};
    bool front = false;
};

/// Every bone rests with the model's own axes. An index of -1 is a part that the creature lacks.
struct Body {
    static constexpr int kHips = 0;
    static constexpr int kBack = 1;
    static constexpr int kBelly = 2;
    static constexpr int kChest = 3;
    static constexpr int kNeck = 4;
    static constexpr int kNape = 5;
    static constexpr int kHead = 6;

    Anatomy anatomy;
    Skeleton skeleton;
    int jaw = -1;
    int eyes = -1;
    std::array<int, 2> ears{-1, -1};
    std::array<int, 2> wings{-1, -1};
    std::vector<int> tail;
    std::vector<Leg> legs; ///< Left hind, right hind, then any left front and right front.

    [[nodiscard]] bool bird() const { return !anatomy.frontLeg; }

    /// m: the height of the lower of hip and shoulder. Movements are measured in it.
    [[nodiscard]] float legLength() const;
};

/// Fails, naming the recipe's key, for proportions that cannot be animated.
[[nodiscard]] Result<Body> buildBody(const Anatomy& anatomy);

} // namespace kke::creature
