#include "support/Hills.h"

#include "support/Pen.h"
#include "world/Levels.h"

#include <kke/camera/CameraFollower.h>
#include <kke/world/Creatures.h>
#include <kke/world/Player.h>
#include <kke/world/World.h>

#include <algorithm>
#include <ranges>

namespace kke {
namespace {

class Hills : public Levels {
protected:
    void loadWith(const SculptDab& dab, std::vector<SceneObject> objects = {}) {
        ground.sculpt(dab);
        load(std::move(objects), Vec2(60), ground);
    }

    GroundHeights ground;
    RigidWorld world{{.maxBodies = 100, .maxContacts = 1024}};
};

TEST_F(Hills, RaysAndBodiesMeetTheSurfaceThatPositionsCountFrom) {
    Random random(3);
    ground = test::anyHills(random);
    load({}, Vec2(90), ground);
    ASSERT_OK(level->addColliders(world));
    for (int i = 0; i < 300; ++i) {
        const Vec3 eye = ground.above(atHeight(test::anyPoint(random, 30), 2));
        const Ray ray{eye, glm::normalize(atHeight(test::anyPoint(random, 1), -1)), 10};
        if (const auto wanted = ground.cast(ray)) {
            ASSERT_NEAR(level->rayCaster()(ray).value().distance, wanted->distance, 0.01f);
            ASSERT_NEAR(world.castRay(ray).value().distance, wanted->distance, 0.01f);
        }
        ASSERT_LE(eye.y - 2, level->bounds().max.y + 1e-3f);
        ASSERT_GE(eye.y - 2, level->bounds().min.y - 1e-3f);
    }
}

TEST_F(Hills, ABallRollsIntoAHollow) {
    loadWith({.radius = 10, .amount = -3});
    ASSERT_OK(level->addColliders(world));
    const BodyId ball = world.add({.shape = *CollisionShape::sphere(0.3f), .transform = {{5, 1, 0}}}).value();
    float lowest = kInfinity;
    for (int tick = 0; tick < 10 * kTicksPerSecond; ++tick) {
        ASSERT_OK(world.step());
        lowest = std::min(lowest, world.body(ball)->transform.position.y);
    }
    EXPECT_NEAR(lowest, -2.7f, 0.15f);
    EXPECT_LT(glm::length(onGround(world.body(ball)->transform.position)), 6);
}

TEST_F(Hills, ACharacterWalksOverOneWithItsCameraAboveTheGround) {
    loadWith({.radius = 12, .amount = 4});
    ASSERT_OK(level->addColliders(world));
    InputMap input;
    const PlayerControls controls(input);
    Player player = Player::create(world, controls, {.spawn = {{0, 0, -20}}}).value();
    CameraFollower follower;
    Actions ahead;
    ahead.setAxis(controls.move, {0, 1});
    for (int tick = 0; tick < 20 * kTicksPerSecond && player.position().z < 20; ++tick) {
        player.tick(ahead);
        ASSERT_OK(world.step());
        ASSERT_NEAR(player.position().y, ground.at(onGround(player.position())), 0.12f) << player.position().z;
        const Vec3 eye =
            follower.follow(player.rig(), {.target = player.position(), .seconds = kTickSeconds}, player.walls())
                .position;
        ASSERT_GT(eye.y, ground.at(onGround(eye)));
    }
    EXPECT_GE(player.position().z, 20);
}

TEST_F(Hills, APathGoesOverASlopeAndRoundACliffAndSightThroughNeither) {
    for (const float height : {3.0f, 20.0f}) {
        ground = {};
        loadWith({.radius = 10, .amount = height});
        NavQuery query(*level->navMesh());
        const NavPath path = query.findPath(floorAt({-15, 0, 1}), floorAt({15, 0, 1}));
        EXPECT_FALSE(path.partial);
        const auto aside = [](Vec3 corner) { return std::abs(corner.z) > 8; };
        EXPECT_EQ(std::ranges::any_of(path.corners, aside), height > 10);
        EXPECT_EQ(connected({-15, 0, 0}, {0, 3, 0}), height < 10);
        EXPECT_TRUE(blocked({-15, 1, 0}, {15, 1, 0}));
        EXPECT_FALSE(blocked({-15, 1, 11}, {15, 1, 11}));
    }
}

TEST_F(Hills, WhatStandsOnOneIsInTheWayAndLeavesAFootprint) {
    addModel("A/Hut", boxes({{{0, 0, 0}, {1.5f, 2.5f, 1.5f}}}));
    loadWith({.radius = 20, .amount = 6}, {{.asset = "Hut", .position = {10, 0, 0}}});
    EXPECT_FALSE(floorAt(ground.above({10, 0, 0})));
    EXPECT_TRUE(floorAt(ground.above({10, 0, 2.5f})));
    EXPECT_TRUE(blocked(ground.above({10, 1, -3}), ground.above({10, 1, 3})));
    EXPECT_EQ(level->footprints().size(), 1U);
}

TEST_F(Hills, AFenceOverOneStillPensWhereverItsSceneIsPut) {
    const Vec3 origin(100.3f, 7, -50);
    SceneFile scene = test::penScene();
    scene.ground.heights.sculpt({.center = {5, 2}, .radius = 11, .amount = 3});
    scene.herds = {{"sheep", 8, {0, 0, 0}, 4}};
    ground = scene.ground.heights;
    AssetCatalog kit = AssetCatalog::open({}, log).value();
    World land;
    Creatures creatures(land, workers, log);
    ASSERT_OK(land.addScene(Level::load(scene, kit, workers, log, {.bakeNavMesh = false}).value(), origin));
    creatures.followScenes();
    ASSERT_EQ(creatures.all().size(), 8U);
    const AgentId dog = creatures.ai().addActor({.species = "dog"}).value();
    for (int tick = 0; tick < 20 * kTicksPerSecond; ++tick) {
        const Vec3 way = directionFromYaw(static_cast<float>(tick));
        creatures.ai().setTransform(dog, origin + ground.above(way * 3.0f), glm::cross(kUp, way) * 6.0f, 0);
        creatures.tick();
        for (const auto& [thing, creature] : creatures.all()) {
            const Vec3 position = creatures.ai().view(creature.agent)->position - origin;
            ASSERT_TRUE(test::isInPen(position));
            ASSERT_NEAR(position.y, ground.at(onGround(position)), 0.35f);
        }
    }
    for (int step = -9; step <= 9; ++step) { // Some part of a body 0.3 m wide meets a rail or a post.
        const auto hitsAt = [&](int sample) {
            const Vec3 offset(0, 0.04f * static_cast<float>(sample % 20), 0.15f * static_cast<float>(sample % 3 - 1));
            const Vec3 start = ground.above(Vec3(4.5f, 0.4f, 0.5f * static_cast<float>(step)) + offset);
            return land.physics().castRay({origin + start, {1, 0, 0}, 0.7f}).has_value();
        };
        EXPECT_TRUE(std::ranges::any_of(std::views::iota(0, 60), hitsAt)) << step;
    }
}

} // namespace
} // namespace kke
