#include "support/Support.h"

#include <kke/anim/ClipNames.h>
#include <kke/anim/Gait.h>
#include <kke/anim/TwoBoneIk.h>
#include <kke/core/Random.h>

namespace kke {
namespace {

using test::near;

Skeleton leg() {
    return {{{.name = "hips", .rest = {.position = {0, 1, 0}}},
             {.name = "thigh", .parent = 0},
             {.name = "shin", .parent = 1, .rest = {.position = {0, -0.5f, 0}}},
             {.name = "foot", .parent = 2, .rest = {.position = {0, -0.4f, 0}}}}};
}

Vec3 place(const Skeleton& skeleton, const Pose& pose, int bone) {
    std::vector<Mat4> matrices(pose.size());
    boneMatrices(skeleton, pose, matrices);
    return matrices[bone][3];
}

Vec3 anyDirection(Random& random) {
    Vec3 vector(0);
    for (int axis = 0; axis < 3; ++axis) {
        vector[axis] = random.range(-1, 1);
    }
    return normalizeOr(vector, kUp);
}

TEST(TwoBoneIk, ReachesAndBendsTowardsThePoleOnScaledAndMirroredRigs) {
    const Skeleton skeleton = leg();
    Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
        Pose pose = skeleton.restPose();
        for (Transform& bone : pose) {
            const Vec3 axis = anyDirection(random);
            bone.rotation = glm::angleAxis(trial % 5 == 0 ? 0 : random.range(0, 3), axis);
        }
        const float size = random.range(0.5f, 3);
        pose[trial % 2].scale = Vec3(trial % 3 == 0 ? -size : size, size, size);
        const Vec3 hip = place(skeleton, pose, 1);
        const Vec3 aim = anyDirection(random);
        const Vec3 side = glm::normalize(glm::cross(aim, anyDirection(random)));
        const Vec3 target = hip + aim * size * random.range(0.15f, 0.88f);

        EXPECT_LT(solveTwoBoneIk(skeleton, {1, 2, 3, target, hip + side}, pose), 2e-3f) << trial;
        EXPECT_TRUE(near(place(skeleton, pose, 3), target, 2e-3f));
        const Vec3 knee = place(skeleton, pose, 2) - hip;
        EXPECT_TRUE(near(glm::normalize(knee - aim * glm::dot(knee, aim)), side, 0.01f)) << trial;
    }
}

TEST(TwoBoneIk, PointsAtWhatItCannotReachAndSaysByHowMuch) {
    const Skeleton skeleton = leg();
    Pose pose = skeleton.restPose();
    EXPECT_NEAR(solveTwoBoneIk(skeleton, {1, 2, 3, {0, 1, 2}, {0, 5, 0}}, pose), 1.1f, 1e-3f);
    EXPECT_TRUE(near(place(skeleton, pose, 3), {0, 1, 0.9f}, 1e-3f));
    EXPECT_NEAR(solveTwoBoneIk(skeleton, {1, 2, 3, {0, 1, 0}, {0, 1, 0}}, pose), 0.1f, 1e-3f);
}

TEST(TwoBoneIk, NoWeightOrNoNumberLeavesThePose) {
    const Skeleton skeleton = leg();
    Pose pose = skeleton.restPose();
    solveTwoBoneIk(skeleton, {1, 2, 3, {0, 1, 0.5f}, {0, 5, 0}, 0}, pose);
    solveTwoBoneIk(skeleton, {1, 2, 3, Vec3(NAN), {0, 5, 0}}, pose);
    EXPECT_TRUE(near(place(skeleton, pose, 3), {0, 0.1f, 0}));
}

TEST(Gait, ReadsSpeedAndFootfallsFromFeetWhateverTheirNames) {
    const Skeleton skeleton{{{.name = "a"},
                             {.name = "b", .parent = 0, .rest = {.position = {0, 1, 0}}},
                             {.name = "c", .parent = 0},
                             {.name = "d", .parent = 0},
                             {.name = "e", .parent = 3, .rest = {.position = {0, 0.02f, 0}}}}};
    const std::vector<float> times{0, 0.5f, 1, 1.5f, 2};
    const Clip walk{.seconds = 2,
                    .tracks = {{2, {times, {{1, 0, 0.4f}, {1, 0, 0}, {1, 0, -0.4f}, {1, 0.2f, 0}, {1, 0, 0.4f}}}},
                               {3, {times, {{0, 0, -0.4f}, {0, 0.2f, 0}, {0, 0, 0.4f}, {0, 0, 0}, {0, 0, -0.4f}}}}}};
    const Gait gait = measureGait(skeleton, walk);
    EXPECT_NEAR(gait.groundSpeed, 0.8f, 1e-3f);
    EXPECT_THAT(gait.footfalls, ::testing::ElementsAre(0, 0.5f));

    EXPECT_EQ(measureGait(skeleton, walk, {1, 0, 0}).groundSpeed, 0);
    EXPECT_EQ(measureGait(skeleton, Clip{.seconds = 1}).groundSpeed, 0);
    EXPECT_EQ(measureGait({}, {}).groundSpeed, 0);
}

std::string choose(std::initializer_list<const char*> names, std::string_view anim) {
    std::vector<Clip> clips;
    for (const char* name : names) {
        clips.push_back({.name = name});
    }
    const auto choice = clipForAnim(clips, anim);
    return choice ? clips[choice->clip].name + (choice->standIn ? "?" : "") + (choice->hops ? " hop" : "") : "none";
}

TEST(ClipForAnim, FindsLooseNames) {
    const auto fox = {"Attack",         "Death",  "Eating", "Gallop_Jump", "Gallop", "Idle_2_HeadLow",
                      "Idle_HitReact1", "Idle_2", "Idle",   "Jump_ToIdle", "Walk"};
    EXPECT_EQ(choose(fox, "idle"), "Idle");
    EXPECT_EQ(choose(fox, "run"), "Gallop");
    EXPECT_EQ(choose(fox, "eat"), "Eating");
    EXPECT_EQ(choose(fox, "drink"), "Eating?");
    EXPECT_EQ(choose(fox, "sniff"), "Idle_2_HeadLow");
    EXPECT_EQ(choose(fox, "alert"), "Idle_2");
    EXPECT_EQ(choose(fox, "bark"), "Attack?");
    EXPECT_EQ(choose(fox, "hit react"), "Idle_HitReact1");

    const auto cow = {"Armature|Death", "Armature|Idle", "Armature|WalkSlow", "Armature|Walk", "Armature|Run"};
    EXPECT_EQ(choose(cow, "walk"), "Armature|Walk");
    EXPECT_EQ(choose(cow, "eat"), "Armature|Idle?"); // not D-eat-h
    EXPECT_EQ(choose({"Crouch_Idle_Loop", "Pistol_Idle_Loop", "Idle_Loop"}, "IDLE"), "Idle_Loop");
    EXPECT_EQ(choose({"Dog_Action_Standing_Eat", "Dog_Locomotion_Standing"}, "idle"), "Dog_Locomotion_Standing");
}

TEST(ClipForAnim, HopsOnlyWhenThereIsNoGait) {
    EXPECT_EQ(choose({"Armature|Idle", "Armature|Jump"}, "walk"), "Armature|Jump? hop");
    EXPECT_EQ(choose({"Armature|Idle", "Armature|Jump"}, "run"), "Armature|Jump? hop");
    EXPECT_EQ(choose({"Idle", "Jump", "Walk"}, "run"), "Walk?");
    EXPECT_EQ(choose({"Idle", "Jump"}, "attack"), "Jump?");
}

TEST(ClipForAnim, FallsBackOnIdleAndThenOnNothing) {
    EXPECT_EQ(choose({"Idle"}, "dance"), "Idle?");
    EXPECT_EQ(choose({"", "|", "Idle"}, ""), "Idle?");
    EXPECT_EQ(choose({"Death"}, "walk"), "none");
    EXPECT_EQ(choose({}, "idle"), "none");
}

} // namespace
} // namespace kke
