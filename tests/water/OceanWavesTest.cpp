#include "support/Support.h"
#include "water/WaveKernel.h"

#include <kke/core/Random.h>
#include <kke/water/OceanWaves.h>

#include <algorithm>

namespace kke::test {
namespace {

constexpr double kEightHours = 8 * 3600;

OceanSettings weather(float height) {
    return {.height = height, .length = 45 + 12 * height};
}

std::vector<Vec2> scatter(Vec2 middle, std::size_t count) {
    Random random(3);
    std::vector<Vec2> places(count);
    for (Vec2& place : places) {
        place = middle + Vec2{random.range(-400, 400), random.range(-400, 400)};
    }
    return places;
}

/// The tallest wave of a minute, as a wave gauge counts them: from one rise through the calm level to the next.
float tallestWave(const OceanWaves& waves, Vec2 gauge, double start) {
    float tallest = 0;
    float crest = 0;
    float trough = 0;
    float last = 0;
    for (int step = 0; step < 300; ++step) {
        const float height = waves.height(gauge, start + step * 0.2);
        if (last < 0 && height >= 0) {
            crest = trough = 0;
        }
        crest = std::max(crest, height);
        trough = std::min(trough, height);
        tallest = std::max(tallest, crest - trough);
        last = height;
    }
    return tallest;
}

TEST(OceanWaves, HeightIsFromCrestToTroughOfEachMinutesTallestWave) {
    for (const float height : {0.3f, 1.2f, 3.0f, 5.0f}) {
        const OceanWaves waves(weather(height));
        float sum = 0;
        double start = 0;
        for (const Vec2 gauge : scatter({0, 0}, 200)) {
            sum += tallestWave(waves, gauge, start += 60);
        }
        EXPECT_NEAR(sum / 200, height, height * 0.05f);
    }
}

TEST(OceanWaves, ACalmIsFlatAndStillAtItsLevel) {
    const OceanWaves waves({.height = 0, .level = 3});
    const WaterSample water = waves.sample({12, -7}, 5);
    EXPECT_EQ(water.height, 3);
    EXPECT_EQ(water.normal, kUp);
    EXPECT_EQ(water.velocity, Vec3(0));
}

TEST(OceanWaves, TheQueryFindsTheWaterThatWasCarriedThere) {
    for (const OceanSettings& settings :
         {weather(1.2f), weather(5), OceanSettings{.height = 8, .length = 90, .choppiness = 1, .level = -2}}) {
        const OceanWaves waves(settings);
        for (const auto& [middle, seconds] : {std::pair(Vec2(0), 2.0), std::pair(Vec2(4000, -3000), kEightHours)}) {
            float worst = 0;
            for (const Vec2 rest : scatter(middle, 20'000)) {
                const Vec3 water = waves.carried(rest, seconds);
                worst = std::max(worst, std::abs(waves.height(onGround(water), seconds) - water.y));
            }
            EXPECT_LT(worst, 0.002f) << settings.height << " m at " << seconds << " s";
        }
    }
}

TEST(OceanWaves, ASampleHasTheSurfacesSlopeAndTheWatersSpeed) {
    const OceanWaves waves(weather(5));
    for (const Vec2 rest : scatter({0, 0}, 200)) {
        const Vec2 place = onGround(waves.carried(rest, kEightHours));
        const WaterSample water = waves.sample(place, kEightHours);
        const auto drop = [&](Vec2 step) {
            return waves.height(place - step, kEightHours) - waves.height(place + step, kEightHours);
        };
        EXPECT_EQ(water.height, waves.height(place, kEightHours));
        EXPECT_TRUE(near(water.normal, glm::normalize(Vec3(drop({0.05f, 0}), 0.1f, drop({0, 0.05f}))), 0.005f));
        const Vec3 moved = waves.carried(rest, kEightHours + 0.01) - waves.carried(rest, kEightHours - 0.01);
        EXPECT_TRUE(near(water.velocity, moved / 0.02f, 0.01f));
    }
}

TEST(OceanWaves, TheyRunWithTheWind) {
    const OceanWaves waves({.windYaw = -120});
    Vec2 drift(0); // Water moves forward on a crest, and back in a trough.
    for (const Vec2 place : scatter({0, 0}, 2000)) {
        const WaterSample water = waves.sample(place, 9);
        drift += onGround(water.velocity) * water.height;
    }
    EXPECT_NEAR(yawFromDirection(atHeight(drift)), -120, 5);
}

TEST(OceanWaves, WildSettingsGiveASeaThatIsFiniteAndNeverFolds) {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const OceanWaves waves({.height = 1e9f, .windYaw = nan, .length = -1, .choppiness = 7, .level = kInfinity});
    EXPECT_EQ(waves.settings(), (OceanSettings{.height = OceanSettings::kMaxHeight, .length = 5, .choppiness = 1}));
    for (const Vec2 place : scatter({0, 0}, 2000)) {
        const WaterSample water = waves.sample(place, 1);
        EXPECT_LT(std::abs(water.height), OceanSettings::kMaxHeight);
        EXPECT_GT(water.normal.y, 0);
    }
}

TEST(OceanWaves, TheBatchAgreesWithThePlainFormFarOutAndHoursIn) {
    const OceanWaves waves({.height = 5, .length = 105, .level = 2});
    for (const auto& [middle, seconds] : {std::pair(Vec2(0), 0.0), std::pair(Vec2(-3000, 4000), kEightHours)}) {
        const std::vector<Vec2> places = scatter(middle, 5003);
        std::vector<float> heights(places.size());
        waves.heights(places, seconds, heights);
        for (std::size_t i = 0; i < places.size(); ++i) {
            ASSERT_NEAR(heights[i], waves.height(places[i], seconds), 0.0003f) << i;
        }
    }
}

TEST(OceanWaves, APlaceGetsTheSameBitsWhereverItIsInABatch) {
    const OceanWaves waves(weather(5));
    std::vector<Vec2> places = scatter({5000, 0}, 21);
    places.back() = Vec2(kInfinity);
    std::vector<float> whole(places.size());
    waves.heights(places, kEightHours, whole);
    for (std::size_t first = 0; first < places.size(); ++first) {
        for (std::size_t count = 0; first + count < places.size(); ++count) {
            std::vector<float> part(count);
            waves.heights(std::span(places).subspan(first, count), kEightHours, part);
            ASSERT_TRUE(std::ranges::equal(part, std::span(whole).subspan(first, count))) << first << ", " << count;
        }
    }
}

TEST(OceanWaves, TheKernelReadsTheSurfacesMotionAsThePlainFormDoes) {
    constexpr float kMoment = 0.005f; // s
    const OceanWaves waves(weather(4));
    Random random(9);
    std::vector<WaveProbe> probes(37);
    for (WaveProbe& probe : probes) {
        probe = {{random.range(-200, 200), random.range(-200, 200)}, {random.range(-9, 9), random.range(-9, 9)}};
    }
    std::vector<WaveReading> readings(probes.size());
    readWaves(waves, probes, kEightHours, readings);
    for (std::size_t i = 0; i < probes.size(); ++i) {
        const auto heightAfter = [&](float seconds) {
            return waves.height(probes[i].place + probes[i].velocity * seconds, kEightHours + seconds);
        };
        const WaterSample plain = waves.sample(probes[i].place, kEightHours);
        EXPECT_NEAR(readings[i].height, plain.height, 1e-3f);
        EXPECT_LT(glm::distance(readings[i].velocity, plain.velocity), 0.01f);
        EXPECT_NEAR(readings[i].rise, (heightAfter(kMoment) - heightAfter(-kMoment)) / (2 * kMoment), 0.02f);
    }
}

} // namespace
} // namespace kke::test
