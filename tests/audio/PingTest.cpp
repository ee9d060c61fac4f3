#include "Recording.h"
#include "support/Support.h"

namespace kke {
namespace {

/// An upright strip across X, one metre wide.
struct Barrier {
    float x = 0;
    float bottom = 0;
    float top = 3;
    bool opaque = true;
};

RayCaster levelOf(const std::vector<Barrier>& barriers) {
    return [barriers](const Ray& ray) {
        std::optional<RayHit> nearest;
        for (const Barrier& barrier : barriers) {
            const float distance = (barrier.x - ray.origin.x) / ray.direction.x;
            const Vec3 point = ray.origin + ray.direction * distance;
            const bool inside = std::abs(point.z) < 0.5f && point.y >= barrier.bottom && point.y <= barrier.top;
            const bool stops = barrier.opaque || ray.stops == RayStops::AtAnything;
            if (inside && stops && distance > 0 && distance < (nearest ? nearest->distance : ray.length)) {
                nearest = RayHit{point, {-glm::sign(barrier.x), 0, 0}, distance, barrier.opaque};
            }
        }
        return nearest;
    };
}

test::Recording hearPing(const std::vector<Barrier>& barriers) {
    Log log({.print = false});
    Audio audio(log, {.output = AudioOutput::Loopback});
    audio.ping(Vec3(0), levelOf(barriers));
    return {audio, 1.2f};
}

TEST(Ping, FindsAThinRailAtAnyHeight) {
    for (int centimetres = 15; centimetres < 128; ++centimetres) {
        const float bottom = static_cast<float>(centimetres) / 100;
        const auto echoes = findEchoes(Vec3(0), levelOf({{2, bottom, bottom + 0.03f, false}}));
        ASSERT_FALSE(echoes.empty()) << centimetres;
        EXPECT_FALSE(echoes[0].opaque);
    }
}

TEST(Ping, FindsAWallBehindAFenceButNothingBehindAWallOrOutOfRange) {
    const auto echoes = findEchoes(Vec3(0), levelOf({{3, 0, 3, false}, {8}, {-5}, {-7, 0, 3, false}}));
    ASSERT_EQ(echoes.size(), 3U);
    EXPECT_FALSE(echoes[0].opaque);
    EXPECT_NEAR(echoes[0].position.x, 3, 1e-4);
    EXPECT_NEAR(echoes[1].position.x, -5, 1e-4);
    EXPECT_NEAR(echoes[2].distance, 8, 1e-3);
    EXPECT_NEAR(echoes[2].delay, 0.5, 1e-3);
    EXPECT_TRUE(findEchoes(Vec3(0), levelOf({{8}}), {.range = 7}).empty());
}

TEST(Ping, HillsAndEmptyLevelsGiveNoEcho) {
    const RayCaster hollow = [](const Ray& ray) {
        return RayHit{ray.origin + ray.direction * 6.0f, glm::normalize(kUp - ray.direction * 0.4f), 6};
    };
    EXPECT_TRUE(findEchoes(Vec3(0), hollow).empty());
    EXPECT_TRUE(findEchoes(Vec3(0), {}).empty());
}

TEST(Ping, EchoesComeFromWhereThingsAreAndLaterFromFurther) {
    const test::Recording heard = hearPing({{5}, {-15}});
    EXPECT_LT(heard.onset(), 0.01);
    EXPECT_NEAR(heard.onset(0.2f), 0.35, 0.005);
    EXPECT_NEAR(heard.onset(0.7f), 0.85, 0.005);
    EXPECT_GT(heard.left(0.3f, 0.6f), 4 * heard.right(0.3f, 0.6f));
    EXPECT_GT(heard.right(0.8f, 1.1f), 4 * heard.left(0.8f, 1.1f));
    EXPECT_GT(heard.both(0.3f, 0.6f), 1.5f * heard.both(0.8f, 1.1f));
}

TEST(Ping, FencesSoundBrighterThanWalls) {
    const auto echoBrightness = [](bool opaque) {
        Log log({.print = false});
        Audio audio(log, {.output = AudioOutput::Loopback});
        audio.ping(Vec3(0), levelOf({{5, 0, 3, opaque}}));
        EXPECT_GT(test::Recording(audio, 0.3f).both(), 0.01);
        return test::Recording(audio, 0.4f).brightness();
    };
    EXPECT_GT(echoBrightness(false), 3 * echoBrightness(true));
}

TEST(Ping, ReturnsItsEchoesWhenSilent) {
    Log log({.print = false});
    EXPECT_EQ(Audio(log, {.output = AudioOutput::Silent}).ping(Vec3(0), levelOf({{5}})).size(), 1U);
}

} // namespace
} // namespace kke
