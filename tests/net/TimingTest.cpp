#include "net/SharedClock.h"
#include "support/Support.h"

#include <kke/core/Random.h>
#include <kke/net/PoseTrack.h>

#include <map>

namespace kke {
namespace {

constexpr double kTick = 1.0 / kTicksPerSecond;

TEST(SharedClock, FollowsADriftingHostSmoothlyThroughJitterAndLoss) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random(seed);
        const auto host = [](double local) { return (local - 500) * 1.00005; };
        net::SharedClock clock;
        for (int ms = 0; ms < 120'000; ms += clock.isYoung() ? 40 : 400) {
            const double now = 1000 + ms / 1000.0;
            const double read = now - random.range(0.12f, 0.18f);
            const double sent = read - random.range(0.12f, 0.18f);
            const double before = clock.at(now);
            const bool settled = clock.isSettled();
            if (!random.chance(0.19f)) {
                clock.add(sent, host(read), now);
            }
            if (settled) {
                ASSERT_NEAR(clock.at(now), before, 1e-9);
                ASSERT_NEAR(clock.at(now + kTick) - before, kTick, kTick * 0.021);
                ASSERT_NEAR(before, host(now), now < 1003 ? 0.025 : 0.007);
            }
        }
    }
}

/// A ship at 9 m/s on a circle of 30 m, which heaves.
PoseSnapshot sailing(double seconds) {
    const auto t = static_cast<float>(seconds);
    return {seconds,
            {30 * std::sin(0.3f * t), 0.5f * std::sin(2 * t), 30 * std::cos(0.3f * t)},
            rotationFromYaw(glm::degrees(0.3f * t)),
            {9 * std::cos(0.3f * t), std::cos(2 * t), -9 * std::sin(0.3f * t)}};
}

TEST(PoseTrack, IsSmoothAndTrueWhileTheNetworkGetsWorseAndBetter) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random(seed);
        std::multimap<double, PoseSnapshot> travelling;
        PoseTrack track;
        std::optional<PoseSnapshot> last;
        for (int tick = 0; tick < 40 * kTicksPerSecond; ++tick) {
            const double now = tick * kTick;
            const bool bad = now > 5 && now < 20;
            for (int copy = random.chance(0.1f) ? 2 : 1; tick % 3 == 0 && copy > 0; --copy) {
                if (!bad || !random.chance(0.19f)) {
                    travelling.emplace(now + (bad ? random.range(0.12f, 0.25f) : 0.01), sailing(now));
                }
            }
            while (!travelling.empty() && travelling.begin()->first <= now) {
                track.add(travelling.extract(travelling.begin()).mapped(), now);
            }
            if (track.empty()) {
                continue;
            }
            const PoseSnapshot pose = track.advance(now);
            ASSERT_LT(glm::distance(pose.position, sailing(pose.seconds).position), 0.35f) << now;
            if (last) {
                ASSERT_NEAR(glm::distance(pose.position, last->position) / kTick, 9, now < 7 ? 9.1 : 1.2) << now;
                ASSERT_GT(std::abs(glm::dot(pose.rotation, last->rotation)), std::cos(glm::radians(0.4f)));
            }
            last = pose;
            ASSERT_TRUE(tick != 19 * kTicksPerSecond || (track.delay() > 0.22 && track.delay() < 0.45));
        }
        EXPECT_LT(track.delay(), 0.1);
    }
}

TEST(PoseTrack, StopsSoonAfterTheLastSnapshot) {
    PoseTrack track;
    track.add({.seconds = 1, .velocity = {10, 0, 0}}, 1);
    const PoseSnapshot pose = track.advance(60);
    EXPECT_TRUE(test::near(pose.position, {3, 0, 0}));
    EXPECT_EQ(pose.velocity, Vec3(0));
}

TEST(PoseTrack, JumpsWhenItsOwnerDid) {
    PoseTrack track;
    float x = 0;
    for (int tick = 0; tick < 120; ++tick) {
        if (tick % 6 == 0) {
            track.add({tick * kTick, {tick < 60 ? 0 : 500, 0, 0}}, tick * kTick);
        }
        x = track.advance(tick * kTick).position.x;
        ASSERT_TRUE(x == 0 || x == 500) << x;
    }
    EXPECT_EQ(x, 500);
}

TEST(PoseTrack, RefusesWhatIsOfNoUse) {
    PoseTrack track;
    EXPECT_TRUE(track.add({5}, 5));
    EXPECT_FALSE(track.add({5}, 5));
    EXPECT_FALSE(track.add({4}, 5));
    EXPECT_FALSE(track.add({1e6}, 5));
    EXPECT_FALSE(track.add({5.1, Vec3(std::nanf(""))}, 5));
    EXPECT_FALSE(track.add({5.1, Vec3(0), Quat(0, 0, 0, 0)}, 5));
    EXPECT_EQ(track.advance(6).position, Vec3(0));
}

} // namespace
} // namespace kke
