#include "support/Support.h"

#include <kke/anim/Animator.h>
#include <kke/anim/Blend.h>
#include <kke/core/Random.h>

namespace kke {
namespace {

using test::near;

Clip slide(float seconds, Vec3 from, Vec3 to) {
    return {.seconds = seconds, .tracks = {{.bone = 0, .position = {{0, seconds}, {from, to}}}}};
}

class AnimatorTest : public ::testing::Test {
protected:
    Vec3 position() const {
        Pose pose(2);
        animator.sample(pose);
        return pose[0].position;
    }

    Skeleton skeleton{{{.name = "root", .rest = {.position = {0, 7, 0}}},
                       {.name = "child", .parent = 0, .rest = {.position = {1, 0, 0}}}}};
    std::vector<Clip> clips{slide(1, {0, 0, 0}, {1, 0, 0}), slide(4, {0, 0, 0}, {0, 1, 0}),
                            slide(1, {0, 0, 1}, {0, 0, 1}), slide(1, {0, 0, 3}, {0, 0, 3}),
                            slide(1, {2, 0, 0}, {2, 0, 0}), Clip{}};
    Animator animator{skeleton, clips};
};

TEST_F(AnimatorTest, SkeletonFindsBonesAndChainsTheirMatrices) {
    EXPECT_EQ(skeleton.find("child"), 1);
    EXPECT_FALSE(skeleton.find("tail"));
    Pose pose = skeleton.restPose();
    pose[0].rotation = rotationFromYaw(90);
    std::vector<Mat4> matrices(2);
    boneMatrices(skeleton, pose, matrices);
    EXPECT_TRUE(near(matrices[1][3], {0, 7, -1}));
}

TEST_F(AnimatorTest, SamplingClampsAndLeavesWhatTheClipDoesNotMove) {
    Pose pose = skeleton.restPose();
    sampleClip(clips[1], 1, pose);
    EXPECT_TRUE(near(pose[0].position, {0, 0.25f, 0}));
    EXPECT_TRUE(near(pose[1].position, {1, 0, 0}));
    sampleClip(clips[1], 99, pose);
    EXPECT_TRUE(near(pose[0].position, {0, 1, 0}));
    sampleClip(clips[1], -1, pose);
    EXPECT_TRUE(near(pose[0].position, {0, 0, 0}));
}

TEST_F(AnimatorTest, RotationsTakeTheShortWay) {
    const Clip turn{.seconds = 1, .tracks = {{.rotation = {{0, 1}, {rotationFromYaw(0), -rotationFromYaw(120)}}}}};
    Pose pose = skeleton.restPose();
    sampleClip(turn, 0.25f, pose);
    EXPECT_TRUE(near(pose[0].rotation * Vec3(0, 0, 1), directionFromYaw(30)));
    EXPECT_TRUE(near(blendRotations(rotationFromYaw(170), rotationFromYaw(-170), 0.5f) * Vec3(0, 0, 1), {0, 0, -1}));
}

TEST_F(AnimatorTest, AMaskLimitsABlendToABranch) {
    Pose pose(2);
    blendPoses(pose, skeleton.restPose(), 0.5f, maskFromBone(skeleton, 1));
    EXPECT_TRUE(near(pose[0].position, {0, 0, 0}));
    EXPECT_TRUE(near(pose[1].position, {0.5f, 0, 0}));
    EXPECT_THAT(maskFromBone(skeleton, 0), ::testing::ElementsAre(1, 1));
}

TEST_F(AnimatorTest, ShowsTheRestPoseAndThenCutsToTheFirstClip) {
    animator.update(1);
    EXPECT_EQ(animator.clip(), -1);
    EXPECT_TRUE(near(position(), {0, 7, 0}));
    animator.play(2);
    EXPECT_TRUE(near(position(), {0, 0, 1}));
}

TEST_F(AnimatorTest, LoopsAtItsSpeedAndIsNotRestartedByBeingAskedAgain) {
    animator.play(0, {.speed = 2});
    animator.update(0.6f);
    animator.play(0, {.speed = 0.5f});
    animator.update(0.2f);
    EXPECT_TRUE(near(position(), {0.3f, 0, 0}));
    EXPECT_FALSE(animator.finished());
}

TEST_F(AnimatorTest, AClipPlayedOnceHoldsItsEndAndCanStartAgain) {
    animator.play(0, {.loop = false});
    animator.update(5);
    EXPECT_TRUE(animator.finished());
    EXPECT_TRUE(near(position(), {1, 0, 0}));
    animator.play(0, {.fadeSeconds = 0, .loop = false});
    EXPECT_FALSE(animator.finished());
    EXPECT_TRUE(near(position(), {0, 0, 0}));
}

TEST_F(AnimatorTest, LoopsEarlyWhenToldWhereToEnd) {
    animator.play(1, {.endSeconds = 2});
    animator.update(3);
    EXPECT_FLOAT_EQ(animator.phase(), 0.5f);
    EXPECT_TRUE(near(position(), {0, 0.25f, 0}));
}

TEST_F(AnimatorTest, FadesOverTheTimeGiven) {
    animator.play(2);
    animator.play(3, {.fadeSeconds = 1});
    animator.update(0.5f);
    EXPECT_TRUE(near(position(), {0, 0, 2}));
    animator.update(0.5f);
    EXPECT_EQ(animator.weight(2), 0);
    EXPECT_TRUE(near(position(), {0, 0, 3}));
}

TEST_F(AnimatorTest, KeepsGaitsOfDifferentLengthsInStep) {
    animator.play(0);
    animator.update(0.5f);
    animator.play(1, {.fadeSeconds = 2, .keepPhase = true});
    animator.update(1);
    EXPECT_FLOAT_EQ(animator.phase(), 0.75f);
    EXPECT_TRUE(near(position(), {0.375f, 0.375f, 0}));
}

TEST_F(AnimatorTest, InterruptedFadesNeverJump) {
    Random random(4);
    animator.play(2);
    for (int step = 0; step < 3000; ++step) {
        const Vec3 before = position();
        if (random.chance(0.2f)) {
            const int clip = 2 + static_cast<int>(random.below(3));
            animator.play(clip, {.fadeSeconds = 0.5f, .keepPhase = random.chance(0.2f)});
            ASSERT_TRUE(near(position(), before, 0.05f)) << step;
        }
        animator.update(0.01f);
        ASSERT_TRUE(near(position(), before, 0.16f)) << step;
        ASSERT_NEAR(animator.weight(2) + animator.weight(3) + animator.weight(4), 1, 1e-4f);
    }
}

TEST_F(AnimatorTest, SurvivesEmptyClipsAndBadNumbers) {
    animator.play(5, {.loop = false});
    animator.update(0.1f);
    EXPECT_TRUE(animator.finished());
    animator.play(0, {.fadeSeconds = NAN, .speed = -1, .startPhase = NAN});
    animator.update(kInfinity);
    EXPECT_TRUE(near(position(), {0, 0, 0}));
}

} // namespace
} // namespace kke
