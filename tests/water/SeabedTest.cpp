#include "Harbour.h"

#include <kke/core/Random.h>

#include <algorithm>
#include <limits>

namespace kke::test {
namespace {

TEST(Seabed, FollowsASlopeExactly) {
    const Seabed seabed = *Seabed::fromTriangles(beach(0.25f));
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const Vec2 place{random.range(-390, 390), random.range(-70, 50)};
        EXPECT_NEAR(seabed.height(place), 0.25f * place.y, 1e-3f);
        EXPECT_TRUE(near(seabed.normal(place), glm::normalize(Vec3(0, 1, -0.25f)), 1e-3f));
    }
}

TEST(Seabed, IsTheFloorAwayFromTheLand) {
    const Seabed seabed = *Seabed::fromTriangles(beach(0.25f), {.floor = -12});
    for (const Vec2 place : {Vec2(0, -70), Vec2(410, 0), Vec2(-1e30f), Vec2(std::numeric_limits<float>::quiet_NaN())}) {
        EXPECT_EQ(seabed.height(place), -12);
    }
    EXPECT_EQ(Seabed().height({0, 0}), SeabedSettings().floor);
    EXPECT_EQ(Seabed().normal({0, 0}), kUp);
}

TEST(Seabed, KeepsTheHighestLandAndARockSmallerThanACell) {
    TriangleMesh land;
    land.addBox({{-20, -9, -20}, {20, -5, 20}});
    land.addBox({{-4, -9, -4}, {4, 2, 4}});
    land.addBox({{10.3f, -9, 10.3f}, {10.8f, 1, 10.8f}});
    const Seabed seabed = *Seabed::fromTriangles(land);
    EXPECT_FLOAT_EQ(seabed.height({1, 1}), 2);
    EXPECT_FLOAT_EQ(seabed.height({-11, 3}), -5);
    EXPECT_FLOAT_EQ(seabed.height({10, 10}), 1);
}

TEST(Seabed, GrowsItsCellsForVastLand) {
    TriangleMesh land;
    land.addBox({{-50'000, -9, -100}, {50'000, -5, 100}});
    const Seabed seabed = *Seabed::fromTriangles(land);
    EXPECT_LE(seabed.columns(), 2048);
    EXPECT_FLOAT_EQ(seabed.height({49'000, 0}), -5);
}

TEST(Seabed, RefusesNumbersThatAreNotFinite) {
    EXPECT_THAT(errorOf(Seabed::fromTriangles({}, {.cell = 0})), ::testing::HasSubstr("cell"));
    TriangleMesh land;
    land.addTriangle({0, 0, 0}, {0, 0, 1}, {kInfinity, 0, 0});
    EXPECT_THAT(errorOf(Seabed::fromTriangles(land)), ::testing::HasSubstr("not finite"));
}

} // namespace
} // namespace kke::test
