#include "Yard.h"

#include <kke/physics/Fracture.h>

#include <algorithm>
#include <limits>

namespace kke::test {
namespace {

using ::testing::HasSubstr;

constexpr Vec3 kPanel{5, 4.5f, 0.3f};

BreakableSettings palisade(std::uint32_t seed = 0) {
    return {.size = kPanel, .transform = {kUp * kPanel.y / 2.0f}, .anchored = true, .pointed = true, .seed = seed};
}

struct Range {
    explicit Range(int budget = 60, int threads = 1)
        : yard({.maxBodies = 1000, .maxContacts = 4096, .threads = threads}), breakables(world, {budget}) {}

    /// It gives how many pieces came loose.
    int step(int ticks) {
        int pieces = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            yard.step(1);
            breakables.step();
            std::ranges::for_each(breakables.breaks(), [&](const BreakEvent& broken) { pieces += broken.pieces; });
        }
        return pieces;
    }

    /// A cannonball from +Z at a point of the plane z = 0. It gives the share of its speed that is left.
    float fire(Vec2 at, float mass = 5.4f, float speed = 80) {
        const auto hit = world.castSphere({{at, 3}, kAhead, 6}, 0.15f, {.dynamic = false});
        return hit ? breakables.strike(hit->body, {hit->position, kAhead * speed, mass, 0.15f}) : 1;
    }

    [[nodiscard]] bool standsAt(Vec2 at) const {
        return world.castRay({{at, 3}, kAhead, 6}, {.dynamic = false}).has_value();
    }

    template <class Wanted>
    [[nodiscard]] int debrisThat(const Wanted& wanted) const {
        return static_cast<int>(
            std::ranges::count_if(breakables.debris(), [&](BodyId id) { return wanted(world.body(id).value()); }));
    }

    [[nodiscard]] int awake() const {
        return debrisThat([](const BodyState& body) { return body.awake; });
    }

    Yard yard;
    RigidWorld& world = yard.world;
    Breakables breakables;
};

TEST(Breakables, AnUntouchedWallIsOneSleepingBodyForTenMinutes) {
    Range range;
    const BreakableId wall = range.breakables.add(palisade()).value();
    const BreakableId crate = range.breakables.add({.size = Vec3(0.6f), .transform = {{0, 0.5f, 0.46f}}}).value();
    EXPECT_EQ(range.step(600 * kTicksPerSecond), 0);
    EXPECT_EQ(range.world.bodyCount(), 3U);
    for (const BreakableId id : {wall, crate}) {
        EXPECT_EQ(range.breakables.intact(id), 1);
        EXPECT_FALSE(range.world.body(range.breakables.body(id))->awake);
    }
}

TEST(Breakables, ACannonballBlowsAHoleAndThrowsSplintersOnBothSides) {
    constexpr int kShots = 30;
    float widths = 0;
    for (std::uint32_t seed = 0; seed < kShots; ++seed) {
        SCOPED_TRACE(seed);
        Range range;
        Random random(seed);
        const Vec2 at{random.range(-1.3f, 1.3f), random.range(1.6f, 2.6f)};
        const BreakableId wall = range.breakables.add(palisade(seed)).value();
        EXPECT_NEAR(range.fire(at), 0.7f, 0.1f);
        EXPECT_EQ(range.fire(at), 1) << "the next ball goes through the hole";
        EXPECT_THAT(range.step(1), testing::AllOf(testing::Ge(8), testing::Le(15)));
        ASSERT_EQ(range.breakables.breaks().size(), 1U);
        EXPECT_EQ(range.breakables.breaks()[0].breakable, wall);

        float open = 0; // m2
        for (int cell = 0; cell < 50 * 35; ++cell) {
            const Vec2 point = Vec2(cell % 50, cell / 50) * 0.1f + Vec2(-2.45f, 0.05f);
            if (!range.standsAt(point)) {
                open += 0.01f;
                EXPECT_LT(std::abs(point.x - at.x), 1);
                EXPECT_LT(std::abs(point.y - at.y), 2);
            }
        }
        widths += 2 * std::sqrt(open / 3.1416f);

        range.step(12 * kTicksPerSecond);
        EXPECT_EQ(range.awake(), 0);
        EXPECT_GE(range.debrisThat([](const BodyState& body) { return body.centerOfMass.z < -3; }), 2);
        EXPECT_GE(range.debrisThat([](const BodyState& body) { return body.centerOfMass.z > 2; }), 1);
        EXPECT_LE(range.debrisThat([](const BodyState& body) { return body.centerOfMass.y > 1; }), 1);
    }
    EXPECT_NEAR(widths / kShots, 1.5f, 0.15f);
}

TEST(Breakables, ASmallBallKnocksAFewOutAndAPebbleNone) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        Range range;
        ASSERT_OK(range.breakables.add(palisade(seed)));
        EXPECT_EQ(range.fire({0.3f, 2}, 0.1f, 40), 0);
        EXPECT_EQ(range.step(1), 0);
        EXPECT_GT(range.fire({0.3f, 2}, 1, 40), 0);
        EXPECT_THAT(range.step(1), testing::AllOf(testing::Ge(2), testing::Lt(8))) << seed;
    }
}

TEST(Breakables, PiecesOfEveryMaterialStartApartAndGoToSleep) {
    for (int index = 0; index < 12; ++index) {
        SCOPED_TRACE(index);
        Range range(200);
        const bool anchored = index % 2 == 0;
        const Vec3 size = anchored ? Vec3(2.5f, 2.5f, index == 4 ? 0.02f : 0.2f) : Vec3(0.8f);
        const BreakableId id =
            range.breakables.add({size, {kUp * size.y / 2.0f}, BreakMaterial(index / 2), {}, anchored}).value();
        ASSERT_GT(range.breakables.strike(range.breakables.body(id),
                                          {{0, size.y / 2, size.z / 2}, kAhead * 80.0f, index < 10 ? 11.0f : 200}),
                  0);
        ASSERT_GT(range.breakables.debris().size(), 1U);
        range.breakables.show(1, [&](const BreakableLook& look) {
            for (std::size_t i = 0; i < look.loose.size(); ++i) {
                const FracturePiece& piece = look.broken->pieces[look.loose[i].piece];
                for (const PieceFace& face : piece.faces) {
                    const Vec3 corner =
                        transformPoint(look.loose[i].transform.matrix(), face.corners[0] - piece.center);
                    const BodyFilter others{.ignore = range.breakables.debris()[i]};
                    const auto hit = range.world.castRay({corner, kUp, 1e-4f}, others);
                    EXPECT_FALSE(hit && hit->distance == 0);
                }
            }
        });
        range.step(30 * kTicksPerSecond);
        EXPECT_EQ(range.awake(), 0);
    }
}

TEST(Breakables, WhatIsLeftHangingFalls) {
    Range range(200);
    const BreakableId wall = range.breakables.add(palisade(3)).value();
    range.fire({0, 1.2f});
    EXPECT_TRUE(range.standsAt({0, 3.4f})) << "its neighbours hold a plank over one hole";
    for (int i = -12; i <= 12; ++i) {
        range.fire({0.2f * static_cast<float>(i), 1.2f}, 1, 60);
    }
    EXPECT_LT(range.breakables.intact(wall), 0.3f);
    for (int i = -12; i <= 12; ++i) {
        EXPECT_FALSE(range.standsAt({0.2f * static_cast<float>(i), 3}));
    }
    range.step(20 * kTicksPerSecond);
    EXPECT_EQ(range.debrisThat([](const BodyState& body) { return body.centerOfMass.y > 2; }), 0);
}

TEST(Breakables, AFastBallsSweepNeverPassesAStandingPlank) {
    Range range;
    Random random(5);
    BreakableSettings settings = palisade(5);
    settings.transform.rotation = rotationFromYaw(20);
    const BreakableId wall = range.breakables.add(settings).value();
    int aimed = 0;
    while (range.breakables.intact(wall) > 0.2f) {
        std::vector<Vec3> standing;
        range.fire({random.range(-2.3f, 2.3f), random.range(0.3f, 4)}, 2, 60);
        range.breakables.show(1, [&](const BreakableLook& look) {
            for (std::size_t i = 0; i < look.states.size(); ++i) {
                if (look.states[i] != PieceState::Lost) {
                    standing.push_back(transformPoint(look.transform->matrix(), look.broken->pieces[i].center));
                }
            }
        });
        for (const Vec3 target : standing) {
            const Vec3 way = glm::normalize(directionFromYaw(random.range(0, 360)) - kUp * random.range(0, 0.5f));
            const float stride = random.range(40, 400) * kTickSeconds;
            bool stopped = false;
            for (int step = 0; static_cast<float>(step) * stride < 8 && !stopped; ++step) {
                const float left = 8 - static_cast<float>(step) * stride;
                const auto hit = range.world.castSphere({target - way * left, way, stride}, 0.15f, {.dynamic = false});
                stopped = hit && range.breakables.ofBody(hit->body) == wall && hit->distance < left;
            }
            ASSERT_TRUE(stopped);
            ++aimed;
        }
    }
    EXPECT_GT(aimed, 500);
}

TEST(Breakables, TheBudgetHoldsWhenOneHitFreesMoreAndTheOldestGoFirst) {
    Range range(20);
    const BreakableId wall = range.breakables.add(palisade()).value();
    range.fire({-1.5f, 3});
    const BodyId oldest = range.breakables.debris().front();
    EXPECT_EQ(range.breakables.ofBody(oldest), wall);
    range.fire({1, 2}, 1000);
    EXPECT_GT(range.breakables.piecesLost(wall), 60);
    EXPECT_EQ(range.breakables.debris().size(), 20U);
    EXPECT_LE(range.world.bodyCount(), 22U);
    EXPECT_FALSE(range.world.body(oldest));

    const auto shown = [&] {
        std::size_t count = 0;
        range.breakables.show(1, [&](const BreakableLook& look) { count += look.loose.size(); });
        return count;
    };
    EXPECT_EQ(shown(), range.breakables.piecesLost(wall)) << "the rest shrink, and do not vanish";
    range.step(kTicksPerSecond);
    EXPECT_EQ(shown(), 20U);

    range.breakables.remove(wall);
    EXPECT_EQ(range.world.bodyCount(), 1U);
    EXPECT_EQ(shown(), 0U);
    EXPECT_EQ(range.breakables.intact(wall), 0);
}

TEST(Breakables, AFastBodyBreaksThroughAndASlowOneBouncesOff) {
    for (const float speed : {3.0f, 20.0f, 150.0f}) {
        Range range;
        const BreakableId pane = range.breakables.add({{3, 3, 0.08f}, {kUp * 1.5f}, {}, {}, true}).value();
        const BodyId ball = range.yard.ball({.transform = {{0, 1.5f, 1}}, .velocity = kAhead * speed});
        range.step(40);
        EXPECT_EQ(range.breakables.intact(pane) < 1, speed > 3);
        EXPECT_EQ(range.yard.positionOf(ball).z < -2, speed > 3) << speed;
    }
}

TEST(Breakables, ACrateShattersWhenItFallsFarUnlessItIsSolidOrNotYetArmed) {
    const auto drop = [](float height, BreakableSettings crate) {
        Range range;
        crate.transform.position.y = height;
        const BreakableId id = range.breakables.add(crate).value();
        const int pieces = range.step(4 * kTicksPerSecond);
        EXPECT_EQ(range.breakables.body(id) == BodyId(), pieces > 0);
        return pieces;
    };
    EXPECT_EQ(drop(1.5f, {.size = Vec3(0.6f)}), 0);
    EXPECT_GT(drop(6, {.size = Vec3(0.6f)}), 10);
    EXPECT_EQ(drop(6, {.size = Vec3(0.6f), .strength = 10}), 0);
    EXPECT_EQ(drop(6, {.size = Vec3(0.6f), .arm = 2}), 0);
    EXPECT_GT(drop(6, {.size = Vec3(0.6f), .arm = 0.5f}), 10);
    EXPECT_EQ(drop(6, {.size = Vec3(0.6f), .pattern = BreakPattern::Solid}), 0);
    EXPECT_GT(drop(1.5f, {.size = Vec3(0.4f), .material = BreakMaterial::Ceramic, .ball = true}), 10);
}

TEST(Breakables, AnAdoptedBodyGivesWayToPiecesThatFillItsBox) {
    Range range;
    const BodyId body = range.yard.box({{2, 0, 0}, {3, 1, 1}});
    const Vec3 middle = Vec3(2.5f, 0.5f, 0.5f);
    const BreakableId id = range.breakables.adopt(body, {.transform = {middle - range.yard.positionOf(body)}}).value();
    EXPECT_THAT(errorOf(range.breakables.adopt(body, {})), HasSubstr("already"));
    constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
    EXPECT_EQ(range.breakables.strike(body, {middle, Vec3(kNan)}), 0);
    EXPECT_EQ(range.breakables.strike(range.yard.floor, {middle, kAhead * 80.0f}), 0);
    EXPECT_GT(range.breakables.strike(body, {middle, kAhead * 80.0f}), 0);
    EXPECT_FALSE(range.world.body(body));
    EXPECT_EQ(range.debrisThat([&](const BodyState& piece) { return near(piece.centerOfMass, middle, 0.8f); }),
              range.breakables.piecesLost(id));
}

TEST(Breakables, TheSameSeedAndShotsGiveTheSameHashOnAnyNumberOfThreads) {
    const auto play = [](std::uint32_t seed, int threads) {
        Range range(30, threads);
        Random random(1);
        EXPECT_TRUE(range.breakables.add(palisade(seed)));
        EXPECT_TRUE(range.breakables.add({.transform = {{0, 9, 3}}, .material = BreakMaterial::Ice}));
        for (int shot = 0; shot < 6; ++shot) {
            range.fire({random.range(-2, 2), random.range(0.5f, 4)});
            range.step(25);
        }
        StateHash hash;
        range.world.hashState(hash);
        range.breakables.hashState(hash);
        return hash.value();
    };
    const std::uint64_t first = play(1, 1);
    EXPECT_EQ(play(1, 1), first);
    EXPECT_EQ(play(1, 3), first);
    EXPECT_NE(play(2, 1), first);
}

} // namespace
} // namespace kke::test
