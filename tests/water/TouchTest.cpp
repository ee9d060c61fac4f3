#include "Harbour.h"

#include <kke/core/Random.h>

#include <algorithm>

namespace kke::test {
namespace {

TEST(Touching, TwoLongHullsSailSideBySide) {
    Harbour harbour;
    const Ship left = harbour.launch(kBrig, {0, 0});
    const Ship right = harbour.launch(kBrig, {kBrig.size.x + 0.3f, 3});
    harbour.run(30, [&] {
        harbour.sail(left);
        harbour.sail(right);
    });
    EXPECT_TRUE(harbour.met.empty());
    EXPECT_TRUE(near(harbour.position(right.id) - harbour.position(left.id), {kBrig.size.x + 0.3f, 0, 3}, 0.02f));
}

TEST(Touching, ARamIsReportedOnceAndDoesNotPassThrough) {
    Harbour harbour;
    const Ship target = harbour.launch(kManOWar, {0, 0}, 90);
    const Ship ram = harbour.launch(kSchooner, {0, -30});
    harbour.sea.place(ram.id, {0, 0, -30}, rotationFromYaw(0), {0, 0, kSchooner.speed});
    float nearest = kInfinity;
    harbour.run(10, [&] {
        harbour.sail(ram);
        nearest = std::min(nearest, harbour.position(target.id).z - harbour.position(ram.id).z);
    });
    EXPECT_NEAR(nearest, (kManOWar.size.x + kSchooner.size.z) / 2, 0.1f);
    ASSERT_EQ(harbour.met.size(), 1U);
    EXPECT_EQ(harbour.met[0].a, target.id);
    EXPECT_EQ(harbour.met[0].b, ram.id);
    EXPECT_NEAR(harbour.met[0].speed, kSchooner.speed, 0.3f);
    EXPECT_NEAR(harbour.met[0].position.z, -kManOWar.size.x / 2, 0.2f);
}

TEST(Touching, AManOWarShovesARowingBoatAsideInAStorm) {
    Harbour harbour({.height = 5, .length = 105});
    const Ship big = harbour.launch(kManOWar, {0, -40});
    const Ship small = harbour.launch(kRowingBoat, {1, 0}, 70);
    harbour.sea.place(big.id, harbour.position(big.id), rotationFromYaw(0), {0, 0, kManOWar.speed});
    harbour.run(15, [&] {
        harbour.sail(big);
        const Vec3 local = glm::conjugate(rotationFromYaw(harbour.yaw(big.id))) *
                           (harbour.position(small.id) - harbour.position(big.id));
        ASSERT_GT(glm::length(Vec2(local.x, std::max(0.0f, std::abs(local.z) - 15))), 5.9f);
        ASSERT_LT(harbour.tilt(small.id), 45);
    });
    EXPECT_FALSE(harbour.met.empty());
    EXPECT_GT(harbour.speed(big.id), 0.85f * kManOWar.speed);
}

TEST(Touching, HullsLaunchedInOnePlacePartGently) {
    for (const float yaw : {0.0f, 50.0f, 90.0f}) {
        Harbour harbour;
        const Ship a = harbour.launch(kBrig);
        const Ship b = harbour.launch(kBrig, {0, 0}, yaw);
        harbour.run(15, [&] { ASSERT_LT(harbour.speed(a.id), 1); });
        EXPECT_GT(glm::distance(harbour.position(a.id), harbour.position(b.id)), kBrig.size.x - 0.1f) << yaw;
    }
}

TEST(Touching, ARemoteFloaterPushesAndIsNotPushed) {
    Harbour harbour;
    const FloaterId remote = *harbour.sea.add({.size = {2, 1, 2}, .remote = true});
    const Ship ship = harbour.launch(kRowingBoat, {3, 0});
    const FloaterId ghost = *harbour.sea.add({.size = {2, 1, 2}, .position = {2, 0, 0}, .collides = false});
    Vec3 at(0);
    harbour.run(3, [&] {
        at.x += 2 * kTickSeconds;
        harbour.sea.place(remote, at, rotationFromYaw(0), {2, 0, 0});
    });
    EXPECT_EQ(harbour.position(remote), at);
    EXPECT_EQ(harbour.state(remote).velocity, Vec3(2, 0, 0));
    EXPECT_NEAR(harbour.state(remote).blended(0.5f).position.x, at.x - kTickSeconds, 1e-4f);
    EXPECT_GT(harbour.position(ship.id).x, at.x + 1.8f);
    EXPECT_NEAR(harbour.position(ghost).x, 2, 0.01f);
}

TEST(Grounding, AShipStopsAtABeachAndCanTurnAndSailOff) {
    for (const ShipType& type : {kRowingBoat, kSchooner, kManOWar}) {
        for (const auto& [slope, height] : {std::pair(0.06f, 0.0f), {0.1f, 1.2f}, {0.3f, 5.0f}, {1.0f, 1.2f}}) {
            SCOPED_TRACE(formatText("{} m long, slope {}, waves {}", type.size.z, slope, height));
            Harbour harbour({.height = height, .length = 45 + 12 * height}, beach(slope));
            const float draught = type.size.y * 470 / kSeaDensity;
            const float touches = -draught / slope - type.size.z / 2;
            const Ship ship = harbour.launch(type, {0, touches - 15});
            harbour.sea.place(ship.id, harbour.position(ship.id), rotationFromYaw(0), {0, 0, type.speed});
            harbour.run(20, [&] {
                harbour.sail(ship);
                ASSERT_LT(harbour.tilt(ship.id), 45);
            });
            EXPECT_NEAR(harbour.position(ship.id).z, touches, 0.2f * draught / slope + 1.5f);
            ASSERT_FALSE(harbour.met.empty());
            EXPECT_FALSE(harbour.met[0].b);
            EXPECT_TRUE(height > 0 || harbour.state(ship.id).aground);

            harbour.run(50, [&] { harbour.sail(ship, std::abs(harbour.yaw(ship.id)) < 150 ? 1 : 0); });
            EXPECT_LT(harbour.position(ship.id).z, touches - 25);
            EXPECT_FALSE(harbour.state(ship.id).aground);
        }
    }
}

TEST(Grounding, AShipSlidesAlongACliffThatItMeetsAtAnAngle) {
    for (const float coast : {0.0f, 27.0f}) { // Along the seabed's grid, and across it.
        const Quat turn = rotationFromYaw(coast);
        TriangleMesh land;
        land.addBox({{-50, -30, 0}, {400, 12, 30}}, glm::mat4_cast(turn));
        Harbour harbour({.height = 1.2f}, land);
        const Ship ship = harbour.launch(kBrig, onGround(turn * Vec3(0, 0, -30)), coast + 55);
        const auto along = [&] { return glm::conjugate(turn) * harbour.position(ship.id); };
        harbour.run(40, [&] {
            harbour.sail(ship);
            ASSERT_LT(along().z, -1.5f);
            ASSERT_LT(std::abs(along().y), 1.2f);
        });
        EXPECT_FALSE(harbour.met.empty());
        EXPECT_GT(along().x, 150);
    }
}

TEST(Grounding, AThinRockDoesNotPassThroughAHull) {
    TriangleMesh land;
    land.addBox({{-0.4f, -30, -0.4f}, {0.4f, 1, 0.4f}});
    for (const float offset : {0.0f, 1.3f, 2.7f, 4.1f}) {
        Harbour harbour({.height = 1.2f}, land);
        const Ship ship = harbour.launch(kManOWar, {offset, -30});
        harbour.sea.place(ship.id, harbour.position(ship.id), rotationFromYaw(0), {0, 0, 20});
        harbour.run(8, [&] {
            harbour.sail(ship);
            const Transform pose = harbour.state(ship.id).transform;
            const Vec3 rock = glm::abs(glm::conjugate(pose.rotation) * -pose.position);
            ASSERT_TRUE(rock.x > 4.5f || rock.z > 19.5f) << offset;
        });
        EXPECT_FALSE(harbour.met.empty());
    }
}

TEST(Grounding, DebrisComesToRestOnLand) {
    Harbour harbour({.height = 1.2f}, beach(0.2f));
    Random random(4);
    std::vector<FloaterId> pieces;
    pieces.reserve(30);
    for (int i = 0; i < 30; ++i) {
        pieces.push_back(
            *harbour.sea.add({.size = Vec3{random.range(0.05f, 1), random.range(0.05f, 1), random.range(0.3f, 6)},
                              .position = Vec3{static_cast<float>(i) * 12 - 180, 15, 35},
                              .velocity = Vec3{0, random.range(-30, 5), 0},
                              .spin = Vec3{random.range(-300, 300), 0, random.range(-300, 300)}}));
    }
    harbour.run(15);
    for (const FloaterId id : pieces) {
        const FloaterState piece = harbour.state(id);
        const float above = piece.transform.position.y - harbour.seabed->height(onGround(piece.transform.position));
        EXPECT_GT(above, std::min({piece.size.x, piece.size.y, piece.size.z}) / 2 - 0.01f);
        EXPECT_LT(above, 0.6f);
        EXPECT_EQ(piece.velocity, Vec3(0)) << id.value;
        EXPECT_TRUE(piece.aground);
    }
}

} // namespace
} // namespace kke::test
