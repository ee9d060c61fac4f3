#include "app/character/Footing.h"

#include <kke/anim/Skeleton.h>
#include <kke/anim/TwoBoneIk.h>

namespace kke::character {
namespace {

Quat rotationOf(const Skeleton& skeleton, const Pose& pose, int bone) {
    return Transform::fromMatrix(boneMatrix(skeleton, pose, bone)).rotation;
}

struct Limb {
    int upper = 0;
    int lower = 0;
    int end = 0;
};

/// The foot or hand keeps the way that it points.
void moveEnd(const Skeleton& skeleton, const Limb& limb, Vec3 move, Pose& pose) {
    const Quat end = rotationOf(skeleton, pose, limb.end);
    const Vec3 target = bonePosition(skeleton, pose, limb.end) + move;
    const Vec3 pole = bonePosition(skeleton, pose, limb.lower) + move;
    solveTwoBoneIk(skeleton, {limb.upper, limb.lower, limb.end, target, pole}, pose);
    pose[limb.end].rotation = glm::inverse(rotationOf(skeleton, pose, skeleton.bones[limb.end].parent)) * end;
}

/// A place on a limb that must stay outside.
struct Feeler {
    int bone = 0;
    Vec2 margin{0}; ///< m from a face, and from a top.
    Vec3 at{0};     ///< In the bone's space.
};

} // namespace

void keepLimbsClear(const Figure& figure, const Crossing& crossing, std::array<float, 2> grip, const Mat4& toLedge,
                    Pose& pose) {
    constexpr int kPasses = 4;           // A knee or elbow follows its limb's end only part of the way.
    constexpr float kHandLength = 0.17f; // m
    const Skeleton& skeleton = figure.model->skeleton;
    const Mat3 toModel = glm::inverse(Mat3(toLedge));
    const auto keepClear = [&](const Limb& limb, std::initializer_list<Feeler> feelers) {
        for (int pass = 0; pass < kPasses; ++pass) {
            for (const Feeler& feeler : feelers) {
                const Vec3 place = transformPoint(toLedge * boneMatrix(skeleton, pose, feeler.bone), feeler.at);
                if (const Vec3 way = crossing.wayOut(place, feeler.margin); glm::length(way) > 1e-3f) {
                    moveEnd(skeleton, limb, toModel * way, pose);
                }
            }
        }
    };
    for (const HumanLeg& leg : figure.bones.legs) {
        const int ball = leg.toes < 0 ? leg.foot : leg.toes;
        const Vec3 tip = glm::inverse(Mat3(boneMatrix(skeleton, pose, ball))) *
                         (bonePosition(skeleton, pose, ball) - bonePosition(skeleton, pose, leg.foot)) * 0.5f;
        keepClear({leg.upper, leg.lower, leg.foot}, {{leg.lower, {0.075f, 0.075f}},
                                                     {leg.foot, {0.08f, 0.085f}},
                                                     {ball, {0.03f, 0.02f}},
                                                     {ball, {0.02f, -0.01f}, tip}});
    }
    for (std::size_t side = 0; side < 2; ++side) {
        const HumanArm& arm = figure.bones.arms[side];
        const Vec2 room(0.05f * (1 - grip[side]));
        const float unit = glm::length(Mat3(toLedge * boneMatrix(skeleton, pose, arm.hand)) * arm.fingerDirection);
        const Vec3 tip = arm.fingerDirection * kHandLength * figure.body.size / unit;
        keepClear({arm.upper, arm.lower, arm.hand}, {{arm.lower, {0.04f, 0.04f}},
                                                     {arm.hand, room + 0.01f},
                                                     {arm.hand, room, tip / 2.0f},
                                                     {arm.hand, room, tip}});
    }
}

} // namespace kke::character
