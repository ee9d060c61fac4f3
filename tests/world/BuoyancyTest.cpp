#include "support/Support.h"

#include <kke/world/Buoyancy.h>

#include <cmath>

namespace kke::test {
namespace {

struct Pool {
    BodyId drop(const Result<CollisionShape>& shape, float density, float x) {
        return bodies.emplace_back(*physics.add({.shape = *shape, .transform = {{x, 2, 0}}, .density = density}));
    }

    void run(int ticks) {
        for (; ticks > 0; --ticks) {
            floatBodies(physics, bodies, waves, seconds);
            ASSERT_OK(physics.step());
            seconds += 1.0 / kTicksPerSecond;
        }
    }

    [[nodiscard]] Vec3 position(BodyId id) const { return physics.body(id)->transform.position; }

    OceanWaves waves{{.height = 0}};
    RigidWorld physics;
    std::vector<BodyId> bodies;
    double seconds = 0;
};

TEST(Buoyancy, ABodyFloatsAtTheDraughtOfItsDensity) {
    for (const float depth : {0.05f, 0.4f, 2.0f}) {
        for (const float density : {100.0f, 500.0f, 900.0f}) {
            Pool pool;
            const BodyId box = pool.drop(CollisionShape::box(Vec3(3, 1, 4) * depth), density, 0);
            pool.run(900);
            const float draught = depth * density / 1025;
            EXPECT_NEAR(depth / 2 - pool.position(box).y, draught, 0.03f * draught) << depth << " m, " << density;
        }
    }
}

TEST(Buoyancy, SplintersRideAStormAndStoneSleepsOnTheBottom) {
    Pool pool;
    pool.waves = OceanWaves({.height = 5, .length = 105});
    ASSERT_OK(pool.physics.add(
        {.shape = *CollisionShape::box({200, 2, 200}), .transform = {{0, -11, 0}}, .motion = Motion::Static}));
    const BodyId stone = pool.drop(CollisionShape::box(Vec3(0.5f)), 2500, 0);
    const std::vector floaters{pool.drop(CollisionShape::box({0.05f, 0.03f, 0.9f}), 500, 5),
                               pool.drop(CollisionShape::box({0.2f, 0.05f, 1}), 100, 10),
                               pool.drop(CollisionShape::sphere(0.2f), 30, 15),
                               pool.drop(CollisionShape::capsule(0.1f, 1), 600, 20)};
    pool.run(600);
    for (int look = 0; look < 100; ++look) {
        pool.run(10);
        for (const BodyId id : floaters) {
            ASSERT_NEAR(pool.position(id).y, pool.waves.height(onGround(pool.position(id)), pool.seconds), 0.25f)
                << id.value;
            ASSERT_LT(glm::length(pool.position(id)), 35);
        }
    }
    EXPECT_NEAR(pool.position(stone).y, -9.75f, 0.02f);
    EXPECT_FALSE(pool.physics.body(stone)->awake);
}

TEST(Buoyancy, BadWaterIsRefusedAndAStaleBodyIsHarmless) {
    Pool pool;
    const BodyId box = pool.drop(CollisionShape::box(Vec3(1)), 500, 0);
    EXPECT_THAT(errorOf(pool.physics.addBuoyancy(box, {.normal = Vec3(0)})), ::testing::HasSubstr("normal"));
    EXPECT_THAT(errorOf(pool.physics.addBuoyancy(box, {.point = Vec3(kInfinity)})), ::testing::HasSubstr("point"));
    pool.physics.remove(box);
    ASSERT_OK(pool.physics.addBuoyancy(box, {}));
}

} // namespace
} // namespace kke::test
