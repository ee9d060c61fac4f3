#include "Yard.h"

#include <algorithm>
#include <cmath>

namespace kke::test {
namespace {

using Kind = LocomotionEvent::Kind;
using enum LocomotionState;

std::optional<Ledge> probe(const Yard& yard, float x = 0) {
    return findLedge(yard.world, {.capsule = {{x, 0, 0.8f}}, .direction = kAhead});
}

std::optional<Traversal> kindOf(const std::optional<Ledge>& ledge) {
    return ledge.transform([](const Ledge& found) { return found.kind; });
}

/// What is wrong with a run, or nothing. While crossing, the body is tucked and may brush things with its edge.
std::string faultIn(const Runner& runner) {
    for (const LocomotionPose& pose : runner.history) {
        const Vec3 feet = pose.position;
        const bool crossing = pose.state == Vaulting || pose.state == Climbing;
        const Capsule body = crossing ? Capsule{feet + kUp * 0.1f, 0.15f, 0.65f}
                                      : Capsule{feet + kUp * 0.03f, 0.27f, pose.crouching ? 1.14f : 1.74f};
        const char* fault = nullptr;
        if (!std::isfinite(feet.x + feet.y + feet.z + pose.yaw + pose.smoothHeight + glm::length(pose.velocity))) {
            fault = "not finite";
        } else if (feet.y < -0.03f) {
            fault = "under the floor";
        } else if (!runner.yard->world.overlapCapsule(body).empty()) {
            fault = "inside something";
        } else if (glm::distance(pose.drawnPosition(0), pose.drawnPosition(1)) > 0.25f) {
            fault = "jumped too far in a tick";
        }
        if (fault != nullptr) {
            return formatText("{} in tick {} at ({}, {}, {}), state {}", fault, &pose - runner.history.data(), feet.x,
                              feet.y, feet.z, static_cast<int>(pose.state));
        }
    }
    return "";
}

TEST(Ledge, HeightAndDepthDecideWhatItIs) {
    struct Case {
        float height;
        float depth;
        std::optional<Traversal> kind;
    };
    for (const Case& each : std::initializer_list<Case>{{0.4f, 0.3f, {}},
                                                        {0.42f, 0.3f, Traversal::Vault},
                                                        {1, 0.01f, Traversal::Vault},
                                                        {1.3f, 1.1f, Traversal::Vault},
                                                        {1, 1.2f, Traversal::Climb},
                                                        {0.5f, 3, Traversal::Climb},
                                                        {1.35f, 1, Traversal::Climb},
                                                        {1.35f, 0.15f, {}},
                                                        {1.9f, 2, Traversal::Climb},
                                                        {1.95f, 2, {}}}) {
        for (int form = 0; form < 3; ++form) {
            SCOPED_TRACE(formatText("{} high, {} deep, form {}", each.height, each.depth, form));
            Yard yard;
            const Bounds box{{-3, 0, -each.depth}, {3, each.height, 0}};
            const BodyId id = form == 0 ? yard.box(box) : yard.mesh(form == 1 ? meshOf(box) : flipped(meshOf(box)));
            const std::optional<Ledge> ledge = probe(yard);
            ASSERT_EQ(kindOf(ledge), each.kind);
            if (ledge) {
                EXPECT_EQ(ledge->body, id);
                EXPECT_TRUE(near(ledge->point, {0, each.height, 0}, 0.015f));
                EXPECT_TRUE(near(ledge->normal, -kAhead));
                EXPECT_NEAR(ledge->height, each.height, 0.01f);
                EXPECT_NEAR(ledge->depth, ledge->kind == Traversal::Vault ? each.depth : 0, 0.02f);
                EXPECT_NEAR(ledge->landing.y, ledge->kind == Traversal::Vault ? 0 : each.height, 0.01f);
            }
        }
    }
}

TEST(Ledge, SeesAFenceAtASeamBetweenPicketsAndByItsRailAlone) {
    Yard yard;
    yard.box({{-2.5f, 0, -0.05f}, {-0.04f, 1, 0}});
    yard.box({{0.04f, 0, -0.05f}, {2.5f, 1, 0}});
    for (int i = 0; i < 9; ++i) {
        const float x = 9.1f + 0.24f * static_cast<float>(i);
        yard.box({{x, 0, -0.02f}, {x + 0.08f, 1, 0}});
    }
    yard.box({{18, 0.97f, -0.03f}, {22, 1, 0}});
    for (const float x : {0.0f, 10.0f, 10.1f, 20.0f}) {
        ASSERT_EQ(kindOf(probe(yard, x)), Traversal::Vault) << x;
        EXPECT_NEAR(probe(yard, x)->height, 1, 0.01f);
    }
}

TEST(Ledge, ASheetWithNothingUnderItsEdgeCannotBeClimbed) {
    for (const float height : {1.35f, 1.7f}) {
        Yard yard;
        TriangleMesh sheet;
        sheet.addQuad({-5, height, 0}, {5, height, 0}, {5, height + 0.3f, -5}, {-5, height + 0.3f, -5});
        yard.mesh(sheet);
        EXPECT_FALSE(probe(yard));
        Runner runner(yard, {0, 0, 3});
        runner.autopilot(-1, Pace::Sprint, kAhead, 90);
        runner.run(60, {.move = kAhead, .jump = true});
        EXPECT_EQ(runner.ticksIn(Climbing), 0);
    }
}

TEST(Ledge, NeedsRoomToPassToLandAndToStand) {
    const auto seen = [](float height, float depth, const Bounds& other) {
        Yard yard;
        yard.wall(0, height, depth);
        yard.mesh(meshOf(other));
        return kindOf(probe(yard));
    };
    EXPECT_EQ(seen(1, 0.2f, {{-5, 0, -2}, {5, 4, -0.6f}}), std::nullopt);
    EXPECT_EQ(seen(1, 0.2f, {{-5, 0, -2}, {5, 4, -1}}), Traversal::Vault);
    EXPECT_EQ(seen(1, 0.2f, {{-5, 1.9f, -0.2f}, {5, 4, 0}}), std::nullopt);
    EXPECT_EQ(seen(1, 0.2f, {{-5, 2.1f, -0.2f}, {5, 4, 0}}), Traversal::Vault) << "a window";
    EXPECT_EQ(seen(1.5f, 3, {{-5, 3.1f, -3}, {5, 4, 0}}), std::nullopt);
    EXPECT_EQ(seen(1.5f, 3, {{-5, 3.4f, -3}, {5, 4, 3}}), Traversal::Climb);
    EXPECT_EQ(seen(1.5f, 3, {{-5, 1.5f, -3}, {5, 5, -0.4f}}), std::nullopt);
    EXPECT_EQ(seen(1.6f, 3, {{-5, 1.6f, -3}, {5, 1.7f, 0.12f}}), Traversal::Climb) << "a coping stone";
}

TEST(Traversal, AVaultKeepsItsSpeedSquaresUpAndClearsTheTop) {
    for (const auto& [pace, speed] : {std::pair{Pace::Walk, 1.6f}, {Pace::Run, 3.6f}, {Pace::Sprint, 6.2f}}) {
        for (const float yaw : {180.0f, 140.0f}) {
            SCOPED_TRACE(formatText("{} m/s, yaw {}", speed, yaw));
            Yard yard;
            yard.wall(0, 1.1f, 0.4f);
            Runner runner(yard, {-4, 0, 4}, yaw);
            runner.autopilot(-0.5f, pace, directionFromYaw(yaw));
            EXPECT_EQ(runner.body.vaultCount(), 1);
            ASSERT_EQ(runner.events.size(), 1);
            EXPECT_EQ(runner.events[0].kind, Kind::Vaulted);
            EXPECT_EQ(faultIn(runner), "");
            EXPECT_THAT(runner.ticksIn(Vaulting) + 1, ::testing::AllOf(::testing::Ge(21), ::testing::Le(48)));
            for (const LocomotionPose& pose : runner.history) {
                if (pose.position.z < 0 && pose.position.z > -0.4f) {
                    EXPECT_NEAR(pose.position.y, 1.15f, 0.05f);
                    EXPECT_NEAR(std::abs(pose.yaw), 180, 10);
                    EXPECT_NEAR(pose.ledge.point.x, -4 + 4 * std::tan(glm::radians(180 - yaw)), 0.03f);
                    EXPECT_GT(pose.progress, pose.previousProgress);
                }
            }
            runner.run(1);
            EXPECT_NEAR(runner.speed(), speed * 0.9f - 20 * kTickSeconds, 0.01f);
        }
    }
}

TEST(Traversal, WorksFromStandingAgainstTheObstacle) {
    for (const float height : {0.5f, 1.3f, 1.9f}) {
        Yard yard;
        yard.wall(0, height, 0.8f);
        Runner runner(yard, {0, 0, 1});
        runner.run(40, {.move = kAhead});
        runner.run(1, {.jump = true});
        runner.run(60);
        EXPECT_EQ(runner.body.vaultCount(), height < 1.5f ? 1 : 0);
        EXPECT_EQ(runner.body.climbCount(), height < 1.5f ? 0 : 1);
        EXPECT_EQ(faultIn(runner), "");
    }
}

TEST(Traversal, ASprintClimbsHigher) {
    for (const auto& [pace, height, climbs] :
         {std::tuple{Pace::Run, 1.9f, 1}, {Pace::Run, 2.0f, 0}, {Pace::Sprint, 2.2f, 1}, {Pace::Sprint, 2.3f, 0}}) {
        Yard yard;
        yard.wall(0, height, 9);
        Runner runner(yard, {0, 0, 5});
        runner.autopilot(-1, pace, kAhead, 200);
        EXPECT_EQ(runner.count(Kind::Climbed), climbs);
        EXPECT_EQ(runner.ticksIn(Climbing), climbs * 50);
        EXPECT_NEAR(runner.feet().y, climbs == 1 ? height : 0, 0.005f);
        EXPECT_EQ(faultIn(runner), "");
    }
}

TEST(Traversal, CatchesALedgeInTheAir) {
    for (const auto& [height, move, climbs] : {std::tuple{3.4f, kAhead, 1}, {3.6f, kAhead, 0}, {3.0f, Vec3(0), 0}}) {
        Yard yard;
        yard.wall(0, height, 9);
        Runner runner(yard, {0, 0, 0.6f});
        runner.run(1, {.move = move, .jump = true});
        runner.run(120, {.move = move});
        EXPECT_EQ(runner.body.climbCount(), climbs) << height;
        EXPECT_NEAR(runner.feet().y, climbs == 1 ? height : 0, 0.005f);
        EXPECT_EQ(faultIn(runner), "");
    }
}

TEST(Traversal, AVaultOverARailingEndsInAFall) {
    Yard yard;
    yard.wall(5, 3, 5);
    yard.box({{-5, 3, 0}, {5, 4, 0.1f}});
    Runner runner(yard, {0, 3, 4});
    runner.autopilot(-1);
    EXPECT_EQ(runner.body.vaultCount(), 1);
    EXPECT_EQ(runner.count(Kind::Landed), 1);
    EXPECT_NEAR(runner.feet().y, 0, 0.005f);
}

TEST(Traversal, AClimbMovesWithItsLedgeAndOutlivesIt) {
    for (const bool removed : {false, true}) {
        Yard yard;
        const BodyId barge = *yard.world.add({.shape = *CollisionShape::box({3, 1.6f, 3}, {0, 0.8f, -1.5f}),
                                              .motion = Motion::Kinematic,
                                              .velocity = {2, 0, 0}});
        Runner runner(yard, {0, 0, 0.6f});
        runner.run(1, {.jump = true});
        runner.run(25);
        if (removed) {
            yard.world.remove(barge);
        }
        runner.run(90);
        EXPECT_EQ(runner.body.ground(), removed ? yard.floor : barge);
        EXPECT_NEAR(runner.feet().x, removed ? 0.85f : yard.positionOf(barge).x, 0.1f);
    }
}

TEST(Traversal, TheAutopilotTakesEachObstacleOfALumpyTrailOnce) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const auto between = [&](float low, float high) { return random.range(low, high); };
        Yard yard;
        yard.mesh(logMesh(between(0.2f, 0.4f), 7), {{0, 0, 19}});
        yard.mesh(meshOf(Lump{between(0.35f, 0.55f), between(0.6f, 1.3f), 0.08f, between(0, 0.15f), 8, seed}),
                  {{0.3f, 0, 14}});
        yard.wall(9.5f, 1.3f, 1.1f);
        yard.mesh(meshOf(Lump{.height = between(0.5f, 1), .seed = seed}), {{0, 0, 4}});
        yard.wall(0.1f, between(0.45f, 1.3f), 0.2f);
        yard.mesh(meshOf(Lump{2.5f, between(1.6f, 2.2f), between(0, 0.4f), between(0, 0.25f), 9, seed}), {{0, 0, -10}});
        Runner runner(yard, {0, 0.05f, between(25, 26)});
        runner.autopilot(-14);
        SCOPED_TRACE(seed);
        EXPECT_LT(runner.feet().z, -14);
        EXPECT_EQ(runner.body.vaultCount(), 4);
        EXPECT_EQ(runner.body.climbCount(), 1);
        EXPECT_EQ(runner.count(Kind::Jumped), 0);
        EXPECT_EQ(faultIn(runner), "");
    }
}

std::string faultInRandomYard(std::uint64_t seed) {
    Random random(seed);
    const auto between = [&](float low, float high) { return random.range(low, high); };
    Yard yard;
    for (int i = 0; i < 7; ++i) {
        const Vec3 size{between(0.05f, 3), between(0.1f, 2.6f), between(0.05f, 3)};
        const float lift = random.chance(0.15f) ? between(0, 2) : 0;
        Transform place{{between(-3, 3), lift, between(-3, 3)}, rotationFromYaw(between(0, 360))};
        if (random.chance(0.2f)) {
            place.rotation = place.rotation * glm::angleAxis(between(0, 1), Vec3(1, 0, 0));
        }
        const TriangleMesh mesh = random.chance(0.5f)
                                      ? meshOf(Bounds{Vec3(-size.x, 0, -size.z) / 2.0f, size * Vec3(0.5f, 1, 0.5f)})
                                      : meshOf(Lump{0.35f + size.x / 2, size.y + 0.2f, between(0, 0.2f),
                                                    between(0, 0.15f), 7, random.next()});
        yard.mesh(random.chance(0.3f) ? flipped(mesh) : mesh, place);
    }
    Runner runner(yard, directionFromYaw(between(0, 360)) * 8.0f);
    for (int leg = 0; leg < 6; ++leg) {
        const Vec3 goal{between(-2, 2), 0, between(-2, 2)};
        const LocomotionInput input{directionFromYaw(yawFromDirection(goal - runner.feet())),
                                    static_cast<Pace>(random.below(3)), random.chance(0.1f)};
        for (int tick = 0; tick < 80; ++tick) {
            const bool jump = random.chance(runner.body.ledgeAhead() ? 0.2f : 0.005f);
            runner.run(1, {input.move, input.pace, input.crouch, jump});
        }
    }
    return faultIn(runner);
}

TEST(Traversal, AmongRandomObstaclesItNeverEntersOneOrFallsThrough) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        EXPECT_EQ(faultInRandomYard(seed), "") << "seed " << seed;
    }
    for (const std::uint64_t seed : {137, 220, 536, 595, 825}) { // Overhangs, and low things on the way to a climb.
        EXPECT_EQ(faultInRandomYard(seed), "") << "seed " << seed;
    }
}

} // namespace
} // namespace kke::test
