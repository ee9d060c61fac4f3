// The benchmark's own scenario, checked in ticks and counts.

#include "Herd.h"
#include "support/Support.h"

#include <map>

namespace kke::bench {
namespace {

Ranch buildRanch(int animals) {
    Workers workers;
    return Ranch::build(animals, workers).value();
}

const Ranch& smallRanch() {
    static const Ranch kRanch = buildRanch(1500);
    return kRanch;
}

TEST(Herd, HasTheFarmsMixAndAtLeastHalfOfItIsUnderWay) {
    Workers workers;
    Herd herd(smallRanch(), workers);
    std::map<std::string_view, int> counts;
    for (const AgentId id : herd.ai().agents()) {
        ++counts[herd.ai().view(id)->species];
    }
    EXPECT_EQ(herd.animals().size(), 1500U);
    EXPECT_EQ(counts["dog"], 3);
    EXPECT_NEAR(counts["sheep"], 1500 * 14 / 36.0, 30);
    EXPECT_NEAR(counts["horse"], 1500 * 3 / 36.0, 30);
    EXPECT_NEAR(counts["fox"], 1500 / 36.0, 15);

    herd.run(6 * kTicksPerSecond);
    for (int round = 0; round < 5; ++round) {
        herd.run(kTicksPerSecond);
        EXPECT_GE(herd.moving(), 0.5) << "in round " << round;
    }
}

TEST(Herd, RepeatsBitForBitAtAnyThreadCount) {
    const auto history = [](int threads) {
        Workers workers(threads);
        Herd herd(smallRanch(), workers, {.listeners = 100});
        herd.run(100);
        herd.call();
        herd.run(550);
        StateHash hash;
        herd.ai().hashState(hash);
        return hash.value();
    };
    EXPECT_EQ(history(1), history(2));
}

TEST(Herd, AThousandSentToOneNoiseAreAnsweredWithinHalfASecond) {
    const Ranch ranch = buildRanch(10000);
    Workers workers;
    Herd herd(ranch, workers, {.listeners = 1000});
    herd.run(2 * kTicksPerSecond);
    EXPECT_EQ(herd.shutIn(), 500);
    EXPECT_EQ(herd.unanswered(), 1000);
    herd.call();
    herd.run(kTicksPerSecond / 2);
    EXPECT_EQ(herd.unanswered(), 0);
}

TEST(Herd, PosesSayWhatViewsSay) {
    Workers workers;
    Herd herd(smallRanch(), workers);
    herd.run(kTicksPerSecond);
    herd.ai().remove(herd.animals()[3]);
    std::vector<AgentPose> poses;
    for (const float between : {0.0f, 0.3f, 1.0f}) {
        herd.ai().poses(between, poses);
        ASSERT_EQ(poses.size(), herd.ai().agents().size());
        for (std::size_t index = 0; index < poses.size(); ++index) {
            const AgentView view = *herd.ai().view(herd.ai().agents()[index]);
            const AgentPose& pose = poses[index];
            const Vec3 facing = directionFromYaw(mixDegrees(view.previousYaw, view.yaw, between));
            ASSERT_EQ(pose.id, view.id);
            ASSERT_LT(glm::distance(pose.position, glm::mix(view.previousPosition, view.position, between)), 1e-4f);
            ASSERT_LT(glm::distance(pose.heading, onGround(facing)), view.actor && between == 0.3f ? 2 : 1e-3f);
            ASSERT_FLOAT_EQ(pose.speed, glm::length(view.velocity));
            ASSERT_EQ(kAgentAnims.at(pose.anim), view.anim);
        }
    }
}

} // namespace
} // namespace kke::bench
