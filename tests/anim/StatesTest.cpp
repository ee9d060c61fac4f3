#include "support/Support.h"

#include <kke/anim/Animator.h>
#include <kke/core/Random.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr int kLeftFoot = 1;
constexpr int kRightFoot = 2;

/// Each foot is down for half of the loop, and the left comes down at `footfall`.
Clip gait(float speed, float seconds, float footfall, float yaw = 0) {
    Clip clip{.seconds = seconds};
    for (const int foot : {kLeftFoot, kRightFoot}) {
        BoneTrack& track = clip.tracks.emplace_back(foot);
        for (int i = 0; i <= 64; ++i) {
            const float phase = static_cast<float>(i) / 64;
            const float own = std::fmod(phase - footfall + (foot == kLeftFoot ? 1 : 1.5f), 1.0f);
            const float ahead = (std::abs(own - 0.5f) - 0.25f) * speed * seconds;
            const float lift = std::max(0.25f - std::abs(own - 0.75f), 0.0f);
            track.position.times.push_back(phase * seconds);
            track.position.values.push_back(directionFromYaw(yaw) * ahead +
                                            Vec3(foot == kLeftFoot ? 0.1f : -0.1f, lift - 1, 0));
        }
    }
    return clip;
}

class States : public testing::Test {
protected:
    enum : std::uint8_t { Idle, Walk, Run, Sidestep, Back, Jump };

    [[nodiscard]] Vec3 foot(int bone) const {
        Pose pose(3);
        animator.sample(pose);
        return pose[bone].position + kUp;
    }

    std::vector<std::string> step(float seconds) {
        animator.update(seconds);
        std::vector<std::string> seen;
        for (const AnimatorEvent& event : animator.events()) {
            seen.push_back(formatText("{}.{}", event.state, event.isEnd() ? "END" : event.mark));
        }
        return seen;
    }

    /// The fastest that the left foot moves over the ground, in m/s, in the middle of its stance.
    float slip(float speed, float yaw) {
        animator.setGroundSpeed(speed, yaw);
        animator.update(0);
        float worst = 0;
        for (int i = 0; i < 400; ++i) {
            const Vec3 before = foot(kLeftFoot);
            animator.update(0.005f);
            if (animator.phase() > 0.05f && animator.phase() < 0.45f) {
                EXPECT_NEAR(foot(kLeftFoot).y, 0, 1e-4f);
                worst =
                    std::max(worst, glm::length((foot(kLeftFoot) - before) / 0.005f + directionFromYaw(yaw) * speed));
            }
        }
        return worst;
    }

    Skeleton skeleton{{{.name = "body", .rest = {.position = kUp}},
                       {.name = "a", .parent = 0, .rest = {.position = {0.1f, -1, 0}}},
                       {.name = "b", .parent = 0, .rest = {.position = {-0.1f, -1, 0}}}}};
    // The walk and the run start on different feet.
    std::vector<Clip> clips{{.seconds = 3, .tracks = {{.bone = 0, .position = {{0, 3}, {kUp, kUp * 4.0f}}}}},
                            gait(1.5f, 1, 0.125f),
                            gait(4, 0.6f, 0.625f),
                            gait(1, 0.8f, 0.25f, 90),
                            gait(1, 1, 0, 180),
                            {.seconds = 0.5f}};
    std::vector<AnimatorState> states{
        {.name = "move",
         .blend = BlendSpace(skeleton, clips,
                             {{.clip = Run},
                              {.clip = Idle},
                              {.clip = Walk},
                              {.clip = Sidestep, .yaw = 90},
                              {.clip = Back, .yaw = 180}}),
         .marks = {{"right", 0.5f}, {"left", 0}}},
        {.name = "sneak",
         .blend = BlendSpace(skeleton, clips, {{.clip = Run}}),
         .marks = {{"right", 0.5f}, {"left", 0}}},
        {.name = "wave", .clip = Walk, .marks = {{"last", 1}, {"first", 0}, {"middle", 0.5f}}},
        {.name = "jump", .clip = Jump, .loop = false, .marks = {{"off", 0}, {"top", 1}}},
        {.name = "land", .clip = Jump, .loop = false, .next = "wave", .marks = {{"thud", 0.2f}}}};
    Animator animator{skeleton, clips, states};
};

TEST_F(States, FadeByNameAndAreNotRestartedByBeingAskedAgain) {
    EXPECT_EQ(animator.state(), "");
    animator.enter("wave");
    animator.update(0.25f);
    animator.enter("jump", {.fadeSeconds = 0.4f, .seconds = 2});
    animator.update(0.2f);
    animator.enter("jump");
    EXPECT_EQ(animator.state(), "jump");
    EXPECT_FLOAT_EQ(animator.weight("wave"), 0.5f);
    EXPECT_FLOAT_EQ(animator.phase(), 0.1f);
    animator.enter("jump", {.restart = true});
    EXPECT_EQ(animator.phase(), 0);
    animator.play(Walk);
    EXPECT_EQ(animator.state(), "");
    EXPECT_THAT(step(5), IsEmpty());
}

TEST_F(States, MarksComeOnceALoopAndInOrder) {
    animator.enter("wave");
    EXPECT_THAT(step(0.5f), ElementsAre("wave.first", "wave.middle"));
    EXPECT_THAT(step(0), IsEmpty());
    EXPECT_THAT(step(0.5f), ElementsAre("wave.last", "wave.first"));
    EXPECT_THAT(step(1.75f), ElementsAre("wave.middle", "wave.last", "wave.first", "wave.middle"));
}

TEST_F(States, AnEndComesOnce) {
    animator.enter("jump");
    EXPECT_THAT(step(9), ElementsAre("jump.off", "jump.top", "jump.END"));
    EXPECT_THAT(step(9), IsEmpty());
    animator.enter("jump", {.restart = true});
    EXPECT_THAT(step(0.1f), ElementsAre("jump.off"));
    animator.setSpeed(0);
    animator.setPhase(1);
    EXPECT_THAT(step(0.1f), ElementsAre("jump.END"));
    animator.setPhase(1);
    EXPECT_THAT(step(0.1f), IsEmpty());
}

TEST_F(States, EventsAreTheSameHoweverTimeIsCut) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random(seed);
        animator = Animator(skeleton, clips, states);
        animator.enter("land");
        std::vector<std::string> seen;
        for (float left = 2.2f; left > 0;) {
            const float seconds = std::min(random.range(0, 0.1f * static_cast<float>(seed + 1)), left);
            std::ranges::copy(step(seconds), std::back_inserter(seen));
            left -= seconds;
        }
        ASSERT_THAT(seen, ElementsAre("land.thud", "land.END", "wave.first", "wave.middle", "wave.last", "wave.first",
                                      "wave.middle"));
        ASSERT_NEAR(animator.phase(), 0.7f, 1e-4f);
    }
}

TEST_F(States, StepsAlternateThroughFadesAndChangesOfSpeed) {
    Random random(2);
    std::string_view last = "right";
    int steps = 0;
    for (int i = 0; i < 2000; ++i) {
        animator.enter(random.chance(0.5f) ? "move" : "sneak");
        animator.setGroundSpeed(random.chance(0.1f) ? 0 : random.range(0, 6));
        animator.update(random.range(0, 0.15f));
        for (const AnimatorEvent& event : animator.events()) {
            ASSERT_NE(event.mark, last) << i;
            last = event.mark;
            ++steps;
        }
    }
    EXPECT_GT(steps, 300);
}

TEST_F(States, ABlendKeepsFeetPlantedAtEverySpeedAndHeading) {
    animator.enter("move");
    for (const float speed : {0.3f, 1.5f, 2.7f, 4.0f, 6.0f}) {
        for (const float yaw : {0.0f, 30.0f, 90.0f, 140.0f, -180.0f}) {
            EXPECT_LT(slip(speed, yaw), 0.01f * speed) << speed << " m/s at " << yaw;
        }
    }
    slip(2.75f, 0);
    EXPECT_NEAR(animator.weight(Walk), 0.5f, 0.01f);
    EXPECT_NEAR(animator.weight(Run), 0.5f, 0.01f);
}

TEST_F(States, AStandingBlendBreathesAndTakesNoSteps) {
    animator.enter("move");
    EXPECT_THAT(step(1.5f), IsEmpty());
    EXPECT_EQ(animator.clip(), Idle);
    Pose pose(3);
    animator.sample(pose);
    EXPECT_FLOAT_EQ(pose[0].position.y, 2.5f);
    animator.setGroundSpeed(0.15f);
    EXPECT_THAT(step(0.1f), ElementsAre("move.left"));
    EXPECT_NEAR(animator.events()[0].strength, 0.1f, 0.01f);
}

TEST_F(States, SurviveBadNumbersAndRingsOfNoLength) {
    animator.enter("move");
    for (const float bad : {std::nanf(""), kInfinity, -1.0f, 3e38f}) {
        animator.setGroundSpeed(bad, bad);
        animator.update(bad);
        EXPECT_TRUE(std::isfinite(glm::length(foot(kLeftFoot))));
    }
    const std::vector<Clip> empty(1);
    const std::vector<AnimatorState> ring{{.name = "again", .clip = 0, .loop = false, .next = "again"}};
    Animator stuck(skeleton, empty, ring);
    stuck.enter("again");
    stuck.update(1);
    EXPECT_EQ(stuck.state(), "again");
}

} // namespace
} // namespace kke
