#include "Yard.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace kke::test {
namespace {

using Kind = LocomotionEvent::Kind;
using enum LocomotionState;

constexpr LocomotionInput kRun{.move = kAhead};
constexpr LocomotionInput kSprint{.move = kAhead, .pace = Pace::Sprint};

float highest(const Runner& runner) {
    return std::ranges::max(runner.history, {}, [](const LocomotionPose& pose) { return pose.position.y; }).position.y;
}

TEST(Locomotion, ReachesEachSpeedAndBrakes) {
    Yard yard;
    Runner runner(yard, {0, 0.05f, 40});
    runner.run(6, kRun);
    EXPECT_NEAR(runner.speed(), 1.6f, 0.01f);
    for (const auto& [input, speed] : {std::pair{LocomotionInput{kAhead, Pace::Walk}, 1.6f},
                                       {kRun, 3.6f},
                                       {{.move = kAhead * 0.5f}, 1.8f},
                                       {{.move = kAhead, .pace = Pace::Sprint, .crouch = true}, 1.4f},
                                       {{.move = kAhead * 9.0f, .pace = Pace::Sprint}, 6.2f}}) {
        runner.run(30, input);
        EXPECT_NEAR(runner.speed(), speed, 0.01f);
    }
    runner.run(6);
    EXPECT_NEAR(runner.speed(), 4.2f, 0.01f);
    runner.run(20);
    EXPECT_EQ(runner.speed(), 0);
    EXPECT_NEAR(runner.feet().y, 0, 0.001f);
    EXPECT_EQ(runner.body.ground(), yard.floor);
    EXPECT_TRUE(runner.events.empty());
}

TEST(Locomotion, TurnsAtItsRateAndDoesNotWaverInAnAboutTurn) {
    Yard yard;
    Runner runner(yard, Vec3(0), 0);
    runner.run(3, {.move = {1, 0, 0}});
    EXPECT_NEAR(runner.pose().yaw, 30, 0.01f);
    EXPECT_NEAR(runner.pose().drawnYaw(0.5f), 25, 0.01f);
    runner.run(3, {.move = {1, 0, 0}, .pace = Pace::Sprint});
    EXPECT_NEAR(runner.pose().yaw, 46, 0.01f);
    runner.run(30, {.move = {1, 0, 0}});
    runner.run(1, {.move = directionFromYaw(90 - 175)});
    EXPECT_NEAR(runner.pose().yaw, 100, 0.01f) << "the longer way, which is the way it last turned";
}

TEST(Locomotion, SlowsWhileASharpTurnIsLeft) {
    Yard yard;
    Runner runner(yard, Vec3(0));
    runner.body = Locomotion::create(yard.world, Vec3(0), 90, {.turnRate = 60}).value();
    runner.run(35, kRun);
    EXPECT_NEAR(runner.speed(), 3.6f * 0.6f, 0.01f);
    runner.run(20, kRun);
    EXPECT_NEAR(runner.speed(), 3.6f, 0.01f);
}

TEST(Locomotion, AJumpHasItsHeightAndTime) {
    Yard yard;
    Runner runner(yard, Vec3(0));
    runner.run(1, {.jump = true});
    runner.run(80);
    EXPECT_NEAR(highest(runner), 1.38f, 0.01f);
    EXPECT_NEAR(runner.ticksIn(Airborne), 1.06 * 60, 1.5);
    ASSERT_EQ(runner.events.size(), 2);
    EXPECT_EQ(runner.events[0].kind, Kind::Jumped);
    EXPECT_NEAR(runner.events[1].speed, 5.2f, 0.2f);
}

TEST(Locomotion, SteersInTheAirUpToItsTakeOffSpeed) {
    Yard yard;
    Runner runner(yard, Vec3(0));
    runner.run(1, {.jump = true});
    runner.run(12, kSprint);
    EXPECT_NEAR(runner.speed(), 1, 0.01f);
    runner.run(30, kSprint);
    EXPECT_NEAR(runner.speed(), 1.6f, 0.01f);
    runner.run(60, kRun);
    runner.run(1, {.move = kAhead, .jump = true});
    runner.run(40, kSprint);
    EXPECT_NEAR(runner.speed(), 3.6f, 0.01f);
}

TEST(Locomotion, AJumpMayBeALittleLateOrALittleEarly) {
    for (const int late : {5, 9}) {
        Yard yard;
        yard.wall(5, 3, 5);
        Runner runner(yard, {0, 3, 2});
        while (runner.pose().state == Grounded) {
            runner.run(1, kRun);
        }
        runner.run(late, kRun);
        runner.run(2, {.move = kAhead, .jump = true});
        EXPECT_EQ(runner.count(Kind::Jumped), late == 5 ? 1 : 0);
    }
    for (const int early : {6, 13}) {
        Yard yard;
        Runner runner(yard, Vec3(0));
        runner.run(1, {.jump = true});
        runner.run(63 - early);
        runner.run(1, {.jump = true});
        runner.run(20);
        EXPECT_EQ(runner.count(Kind::Jumped), early == 6 ? 2 : 1);
    }
}

TEST(Locomotion, ACeilingEndsAJumpAndKeepsItCrouched) {
    Yard yard;
    yard.box({{-5, 2.3f, -2}, {5, 3, 2}});
    yard.box({{-5, 1.3f, -5}, {5, 3, -2}});
    Runner runner(yard, Vec3(0));
    runner.run(1, {.jump = true});
    runner.run(35);
    EXPECT_NEAR(highest(runner), 0.5f, 0.02f);
    EXPECT_EQ(runner.pose().state, Grounded);

    runner.run(60, kRun);
    EXPECT_GT(runner.feet().z, -1.8f);
    runner.run(60, {.move = kAhead, .crouch = true});
    runner.run(30, kRun);
    EXPECT_TRUE(runner.pose().crouching);
    EXPECT_NEAR(runner.speed(), 1.4f, 0.01f);
    runner.run(90, kRun);
    EXPECT_FALSE(runner.pose().crouching);
}

TEST(Locomotion, TakesStairsBothWaysAtFullSpeedAndSmoothly) {
    for (const Vec2 stair :
         {Vec2(0.15f, 0.25f), Vec2(0.25f, 0.4f), Vec2(0.25f, 0.25f), Vec2(0.39f, 0.45f), Vec2(0.4f, 1)}) {
        for (const auto& [pace, speed] : {std::pair{Pace::Walk, 1.6f}, {Pace::Run, 3.6f}, {Pace::Sprint, 6.2f}}) {
            for (const float yaw : {180.0f, 155.0f}) {
                SCOPED_TRACE(formatText("rise {}, tread {}, {} m/s, yaw {}", stair.x, stair.y, speed, yaw));
                Yard yard;
                yard.stairs(6, stair.x, stair.y);
                Runner runner(yard, {-3, 0, 2}, yaw);
                runner.autopilot(-6 * stair.y - 0.5f, pace, directionFromYaw(yaw));
                EXPECT_NEAR(runner.feet().y, 6 * stair.x, 0.005f);
                for (const LocomotionPose& pose : std::span(runner.history).subspan(25)) {
                    ASSERT_GT(glm::length(onGround(pose.velocity)), speed * 0.97f) << pose.position.z;
                }
                for (int tick = 0; tick < 600 && runner.feet().z < 1; ++tick) {
                    runner.run(1, {.move = -directionFromYaw(yaw), .pace = pace});
                }
                EXPECT_NEAR(runner.feet().y, 0, 0.005f);
                EXPECT_EQ(runner.ticksIn(Grounded), runner.history.size());
                for (const LocomotionPose& pose : runner.history) {
                    ASSERT_LT(std::abs(pose.smoothHeight - pose.previousSmoothHeight),
                              0.05f + speed * kTickSeconds * 1.3f);
                }
            }
        }
    }
}

TEST(Locomotion, CreepsUpAKerbButNotUpAnythingHigherThanAStep) {
    for (const float height : {0.39f, 0.42f, 0.5f, 0.65f}) {
        for (const LocomotionInput& input : {LocomotionInput{kAhead * 0.2f, Pace::Walk}, kSprint}) {
            Yard yard;
            yard.wall(0, height, 50);
            Runner runner(yard, {0, 0, 0.5f});
            runner.run(200, input);
            EXPECT_NEAR(runner.feet().y, height < 0.4f ? height : 0, 0.005f) << height;
        }
    }
}

TEST(Locomotion, RunsOverALogWithoutAVault) {
    for (const int sides : {5, 6, 8, 16}) {
        for (const Pace pace : {Pace::Walk, Pace::Run, Pace::Sprint}) {
            for (const float start : {3.0f, 3.03f, 3.07f}) {
                Yard yard;
                yard.mesh(logMesh(0.399f, sides));
                Runner runner(yard, {0, 0, start});
                runner.autopilot(-2, pace, kAhead, 220);
                EXPECT_LT(runner.feet().z, -2) << sides;
                EXPECT_EQ(runner.ticksIn(Grounded), runner.history.size()) << sides;
            }
        }
    }
}

TEST(Locomotion, StandsOnSlopesAndKeepsItsSpeedAlongThem) {
    for (const float degrees : {10.0f, 30.0f, 48.0f}) {
        Yard yard;
        yard.ramp(degrees, 8);
        Runner runner(yard, {0, 0, 1});
        runner.autopilot(-3);
        EXPECT_NEAR(glm::length(runner.pose().velocity), 6.2f, 0.15f);
        EXPECT_NEAR(runner.pose().groundNormal.y, std::cos(glm::radians(degrees)), 0.001f);
        runner.run(30);
        const Vec3 rest = runner.feet();
        runner.run(120);
        EXPECT_TRUE(near(runner.feet(), rest, 0.002f));
        runner.run(90, {.move = -kAhead, .pace = Pace::Sprint});
        EXPECT_EQ(runner.ticksIn(Grounded), runner.history.size()) << degrees;
    }
}

TEST(Locomotion, SlidesOffASteepSlopeAndCannotHopUpIt) {
    for (const float degrees : {53.0f, 65.0f}) {
        Yard yard;
        yard.ramp(degrees, 8);
        Runner runner(yard, {0, 0, 2});
        runner.run(120, kSprint);
        EXPECT_LT(highest(runner), 0.1f);
        runner.run(300, {.move = kAhead, .pace = Pace::Sprint, .jump = true});
        EXPECT_LT(highest(runner), 1.6f);

        ASSERT_OK(runner.body.teleport({0, 4.6f, -4 / std::tan(glm::radians(degrees))}));
        runner.run(180, kRun);
        EXPECT_LT(runner.feet().y, 0.1f);
        EXPECT_EQ(runner.pose().state, Grounded);
    }
}

TEST(Locomotion, CanJumpOutOfACleft) {
    Yard yard;
    TriangleMesh cleft;
    cleft.addQuad({0, 1, 5}, {2, 5, 5}, {2, 5, -5}, {0, 1, -5});
    cleft.addQuad({0, 1, -5}, {-2, 5, -5}, {-2, 5, 5}, {0, 1, 5});
    yard.mesh(cleft);
    Runner runner(yard, {0.1f, 3, 0});
    runner.run(120);
    EXPECT_EQ(runner.pose().state, Grounded);
    EXPECT_EQ(runner.count(Kind::Landed), 1);
    runner.run(1, {.jump = true});
    EXPECT_EQ(runner.count(Kind::Jumped), 1);
}

TEST(Locomotion, SlidesAlongAWall) {
    Yard yard;
    yard.wall(0, 3, 1);
    Runner runner(yard, {-4, 0, 1});
    runner.run(90, {.move = directionFromYaw(135)});
    EXPECT_NEAR(runner.feet().z, 0.3f, 0.005f);
    EXPECT_TRUE(near(runner.pose().velocity, {3.6f * std::sqrt(0.5f), 0, 0}, 0.1f));
}

TEST(Locomotion, PushesLightBodiesOnly) {
    Yard yard;
    const BodyId light = yard.crate({0, 0.3f, -1});
    const BodyId heavy = yard.crate({4, 0.5f, -1}, 1, 2000);
    const BodyId toy = yard.ball({.transform = {{8, 0.15f, -1}}, .density = 50}, 0.15f);
    for (const float x : {0.0f, 4.0f, 8.0f}) {
        Runner(yard, {x, 0, 0}).run(150, kRun);
    }
    EXPECT_LT(yard.positionOf(light).z, -2.5f);
    EXPECT_NEAR(yard.positionOf(heavy).z, -1, 0.03f);
    EXPECT_LT(yard.positionOf(toy).z, -2.5f);
    EXPECT_EQ(yard.world.bodyCount(), 4) << "each character took its body with it";
}

TEST(Locomotion, KeepsPushingALightBodyThatIsHeldByOthers) {
    Yard yard;
    const BodyId first = yard.crate({0, 0.3f, -1}, 0.6f, 25);
    const BodyId last = yard.crate({0, 0.3f, -1.61f}, 0.6f, 200);
    Runner(yard, {0, 0, -0.39f}).run(240, kRun);
    EXPECT_LT(yard.positionOf(first).z, -2.5f);
    EXPECT_LT(yard.positionOf(last).z, -3);
}

TEST(Locomotion, ALedgeThatIsTeleportedDoesNotTakeTheClimberWithIt) {
    Yard yard;
    const BodyId block = yard.crate({0, 0.8f, -2}, 1.6f, 2000);
    Runner runner(yard, {0, 0, -0.6f});
    runner.run(5, kRun);
    runner.run(1, {.move = kAhead, .jump = true});
    runner.run(10);
    ASSERT_EQ(runner.pose().state, LocomotionState::Climbing);
    ASSERT_OK(yard.world.teleport(block, {9, 0.8f, -2}));
    runner.run(120);
    EXPECT_NEAR(runner.feet().x, 0, 0.1f);
    EXPECT_NEAR(runner.feet().y, 0, 0.05f);
}

TEST(Locomotion, RidesAMovingPlatform) {
    Yard yard;
    const BodyId deck = *yard.world.add(
        {.shape = *CollisionShape::box({4, 0.2f, 4}), .transform = {{0, 1, 0}}, .motion = Motion::Kinematic});
    Runner runner(yard, {0, 1.1f, 1}, 0);
    for (int tick = 1; tick <= 120; ++tick) {
        const float share = static_cast<float>(tick) / 120;
        ASSERT_OK(yard.world.moveTo(deck, Vec3(0, 1, 0) + Vec3(4, 2, 0) * share, rotationFromYaw(90 * share)));
        runner.run(1);
    }
    runner.run(2);
    EXPECT_TRUE(near(runner.feet(), {5, 3.1f, 0}, 0.03f));
    EXPECT_NEAR(runner.pose().yaw, 90, 0.5f);
    EXPECT_EQ(runner.ticksIn(Grounded), runner.history.size());
    EXPECT_LT(glm::length(runner.history[60].velocity), 0.1f);
}

TEST(Locomotion, IsFeltBySensorsAndOthersButNotByPlainCasts) {
    Yard yard;
    const BodyId lava = *yard.world.add({.shape = *CollisionShape::box({4, 0.4f, 1}),
                                         .transform = {{0, 0, -2}},
                                         .motion = Motion::Static,
                                         .sensor = true});
    Runner runner(yard, Vec3(0));
    const Runner other(yard, {0, 0, -5});
    int entries = 0;
    for (int tick = 0; tick < 120; ++tick) {
        runner.run(1, kRun);
        for (const Contact& contact : yard.world.contacts()) {
            entries += contact.a == lava && contact.b == runner.body.body() ? 1 : 0;
        }
    }
    EXPECT_EQ(entries, 1);
    EXPECT_NEAR(runner.feet().z, -4.42f, 0.03f);
    EXPECT_FALSE(yard.world.castRay({{0, 1, 0}, kAhead}));
    EXPECT_EQ(yard.world.castRay({{0, 1, 0}, kAhead}, {.characters = true})->body, runner.body.body());
}

TEST(Locomotion, TeleportsAndShrugsOffBadNumbers) {
    constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
    Yard yard;
    yard.wall(-2, 1, 0.2f);
    Runner runner(yard, Vec3(0));
    runner.autopilot(-9, Pace::Run, kAhead, 35);
    ASSERT_EQ(runner.pose().state, Vaulting);
    ASSERT_OK(runner.body.teleport({7, 0, 7}, 90));
    EXPECT_TRUE(near(runner.pose().drawnPosition(0), {7, 0, 7}, 0.001f));
    EXPECT_EQ(runner.pose().state, Grounded);

    EXPECT_FALSE(runner.body.teleport(Vec3(kNan)));
    runner.run(10, {.move = {kNan, 1, kInfinity}});
    EXPECT_TRUE(near(runner.feet(), {7, 0, 7}, 0.001f));
    EXPECT_EQ(runner.pose().yaw, 90);
    EXPECT_EQ(runner.body.vaultCount(), 0);
    EXPECT_THAT(errorOf(Locomotion::create(yard.world, Vec3(0), 0, {.radius = kNan})), ::testing::HasSubstr("radius"));
}

TEST(Locomotion, DoesNotFallThroughASheetFromAGreatHeight) {
    Yard yard;
    TriangleMesh sheet;
    sheet.addQuad({-5, 9, -5}, {5, 9, -5}, {5, 9, 5}, {-5, 9, 5});
    yard.mesh(sheet);
    Runner runner(yard, {0, 200, 0});
    runner.run(420);
    EXPECT_NEAR(runner.feet().y, 9, 0.005f);
    EXPECT_NEAR(runner.events.at(0).speed, 55, 0.1f);
}

} // namespace
} // namespace kke::test
