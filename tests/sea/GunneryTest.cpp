#include "Voyage.h"
#include "battle/Hull.h"
#include "battle/Sailing.h"

namespace sea::test {
namespace {

using kke::Vec3;
using Kind = BattleEvent::Kind;

TEST(Ballistics, AnArcPassesThroughAnyMarkInReach) {
    kke::Random random(4);
    for (int round = 0; round < 2000; ++round) {
        const float speed = random.range(50, 160);
        const Vec3 muzzle{random.range(-500, 500), random.range(0, 6), random.range(-500, 500)};
        const float range = random.range(25, 0.9f * longestRange(speed));
        const Vec3 mark =
            muzzle + kke::directionFromYaw(random.range(-180, 180)) * range + kke::kUp * random.range(-6, 3);
        const Arc arc = arcTowards(muzzle, mark, speed);
        EXPECT_NEAR(glm::length(arc.velocity), speed, 1e-3f);
        ASSERT_TRUE(kke::test::near(arc.at(range / glm::length(kke::onGround(arc.velocity))), mark, 0.01f));
    }
    EXPECT_FALSE(elevationFor({.range = 700, .muzzleSpeed = 80}));
    EXPECT_NEAR(elevationFor({.range = 300, .muzzleSpeed = 80}).value_or(0), 13.673f, 0.01f);
}

TEST(Guns, TheFirstBallLandsOnItsPredictedPoint) {
    float worst = 0;
    for (std::size_t shipClass = 0; shipClass < 5; ++shipClass) {
        for (const kke::ViewAngles look : {kke::ViewAngles{90, -25}, {-70, -11}, {110, 2}}) {
            Voyage voyage(kFlatCalm, shipClass);
            voyage.run(5);
            const Aim aim = layGuns(voyage.battle.sea(), voyage.ship(), look, true);
            const Arc arc = arcOf(voyage.battle.sea(), voyage.ship(), aim);
            const Vec3 predicted = arc.at(arc.secondsToFallTo(0));
            EXPECT_EQ(aim.side, look.yaw > 0 ? Side::Port : Side::Starboard);

            voyage.battle.order(voyage.me, {.fire = aim});
            voyage.battle.tick();
            const BallId first = voyage.battle.balls().front().id;
            while (std::ranges::contains(voyage.battle.balls(), first, &Ball::id)) {
                voyage.battle.tick();
            }
            const auto splash = std::ranges::find(voyage.battle.sea().events, Kind::Splash, &BattleEvent::kind);
            ASSERT_NE(splash, voyage.battle.sea().events.end());
            worst = std::max(worst, glm::distance(splash->position, predicted));
        }
    }
    EXPECT_LT(worst, 0.05f);
    std::printf("%.4f m\n", worst);
}

TEST(Guns, LookingUpAimsFurtherAndABroadsideRollsAndReloads) {
    Voyage voyage(kFlatCalm);
    for (const float range : {30.0f, 100.0f, 300.0f}) {
        const Aim aim = layGuns(voyage.battle.sea(), voyage.ship(), {90, pitchForRange(range, 80)}, false);
        EXPECT_NEAR(aim.mark.x - voyage.ship().kind->size.x / 2, range, 0.5f);
    }
    kke::Actions firing;
    firing.hold(voyage.controls.fire);
    std::vector<int> ticks;
    for (int tick = 0; tick < 300; ++tick) {
        voyage.play(firing);
        ASSERT_LE(voyage.count(Kind::Fired), 1);
        ticks.insert(ticks.end(), voyage.count(Kind::Fired), tick);
    }
    ASSERT_EQ(ticks.size(), 16);
    EXPECT_NEAR(ticks[7] - ticks[0], 30, 2);
    EXPECT_NEAR(ticks[8] - ticks[0], 240, 2);
}

TEST(Guns, NoBallPassesThroughAHullOrAMastAtAnySpeed) {
    kke::Random random(9);
    for (const ShipClass& kind : shipClasses()) {
        Ship ship{.kind = &kind, .masts = std::vector<MastState>(kind.masts.size())};
        for (int round = 0; round < 400; ++round) {
            const std::optional<std::size_t> mast =
                round % 2 == 1 && !kind.masts.empty() ? std::optional(round / 2 % kind.masts.size()) : std::nullopt;
            const Vec3 inside =
                mast ? Vec3(0, random.range(kind.deck() + 3, kind.masts[*mast].top),
                            kind.masts[*mast].z + random.range(-0.3f, 0.3f))
                     : kind.size * Vec3{random.range(-0.3f, 0.3f), random.range(0, 0.5f), random.range(-0.49f, 0.3f)};
            const Vec3 shipStep = Vec3(0, 0, random.range(0, 12)) * kke::kTickSeconds;
            const Vec3 step = kke::directionFromYaw(random.range(60, 120)) * random.range(30, 600) * kke::kTickSeconds;
            const float when = random.range(0, 1);
            std::optional<ShipContact> contact;
            for (int tick = -60; tick < 60 && !contact; ++tick) {
                const float time = static_cast<float>(tick) - when;
                ship.state.previous.position = shipStep * time;
                ship.state.transform.position = shipStep * (time + 1);
                contact = sweepShip(ship, inside + step * time, inside + step * (time + 1), 0.08f);
            }
            ASSERT_TRUE(contact) << kind.id << " " << round;
            EXPECT_EQ(contact.value_or(ShipContact()).mast, mast);
        }
        ship.state = {};
        EXPECT_FALSE(sweepShip(ship, {-20, kind.deck() + 0.2f, kind.length() / 2 + 0.5f},
                               {20, kind.deck(), kind.length() / 2 + 0.5f}, 0.1f));
        EXPECT_FALSE(sweepShip(ship, {-20, kind.deck() + 3, -0.45f * kind.length()},
                               {20, kind.deck() + 3, -0.45f * kind.length()}, 0.1f));
    }
}

TEST(Guns, WithAimHelpMostOfABroadsideHitsASteadyShipAt100Metres) {
    for (const std::size_t shipClass : {kSchooner, kBrig, kManOWar}) {
        int shots = 0;
        int hits = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Voyage voyage({.enemies = 1, .enemyClass = kBrig, .damage = 0}, shipClass, openWater(), seed);
            const CrewId enemy = voyage.battle.crews().back().id;
            voyage.run(static_cast<float>(seed) + 1);
            voyage.battle.fleet().place(voyage.me, {0, 0}, 0, {0, 0, 6});
            voyage.battle.fleet().place(enemy, {100, 0}, 180 * static_cast<float>(seed % 2),
                                        {0, 0, seed % 2 == 0 ? 6 : -4});
            const Aim aim = layGuns(voyage.battle.sea(), voyage.ship(), {.yaw = 60, .pitch = -25}, true);
            ASSERT_EQ(aim.target, voyage.battle.crew(enemy)->ship);
            voyage.battle.order(voyage.me, {.fire = aim});
            voyage.run(3, [&] {
                for (const BattleEvent& event : voyage.battle.sea().events) {
                    shots += event.by == voyage.me && event.kind == Kind::Fired ? 1 : 0;
                    hits += event.by == voyage.me && event.kind == Kind::HullHit ? 1 : 0;
                }
            });
        }
        EXPECT_GT(hits, 0.7 * shots);
        std::printf("%d of %d\n", hits, shots);
    }
}

TEST(Damage, ABallSnapsAMastWhichFallsAndFloats) {
    Voyage voyage(kFlatCalm, kRowingBoat);
    const CrewId target = voyage.addTarget(kBrig, {60, 0}, 0);
    const auto brig = [&]() -> const Ship& { return *voyage.battle.shipOf(target); };
    voyage.run(5);
    const Vec3 offset = voyage.ship().forward() * (0.3f * voyage.ship().kind->guns[0].z);
    voyage.battle.order(voyage.me, {.fire = Aim{.mark = brig().toWorld({0, 12, brig().kind->masts[0].z}) - offset}});
    voyage.run(1.5f);
    EXPECT_EQ(brig().mastsStanding(), 1);
    EXPECT_EQ(brig().masts[0].stage, MastState::Stage::Toppling);
    voyage.run(20);
    const auto mast = std::ranges::find(voyage.battle.flotsam(), FlotsamKind::Mast, &FlotsamPiece::kind);
    ASSERT_NE(mast, voyage.battle.flotsam().end());
    EXPECT_NEAR(mast->state.transform.position.y, 0, 0.5f);
    EXPECT_GT(mast->state.transform.position.x, brig().position().x + 5) << "it falls away from the ball";
}

TEST(Damage, AHoledShipSitsLowerListsAndSinksAndItsCrewGetsAnother) {
    Voyage voyage(kFlatCalm);
    const CrewId target = voyage.addTarget(kBrig, {60, 0}, 0);
    const ShipId first = voyage.battle.crew(target)->ship;
    const auto wreck = [&] { return voyage.battle.sea().find(first); };
    const auto fireWhile = [&](const std::function<bool()>& going) {
        for (int tick = 0; tick < 3600 && going(); ++tick) {
            voyage.battle.order(voyage.me,
                                {.sails = Sails::Furled, .fire = aimAt(voyage.battle.sea(), voyage.ship(), *wreck())});
            voyage.battle.tick();
        }
    };
    const float sound = wreck()->position().y;
    fireWhile([&] { return wreck()->healthShare() > 0.45f; });
    voyage.run(4);
    EXPECT_LT(wreck()->position().y, sound - 0.25f);
    EXPECT_LT((wreck()->state.transform.rotation * kke::kUp).x, -0.005f) << "towards its holes";
    EXPECT_GT(wreck()->scars.size(), 15);

    fireWhile([&] { return !wreck()->sinking; });
    voyage.run(Fleet::kRespawnSeconds + 1);
    EXPECT_NE(voyage.battle.crew(target)->ship, first);
    EXPECT_EQ(voyage.battle.shipOf(target)->healthShare(), 1);
    voyage.run(11);
    EXPECT_EQ(wreck()->state.submerged, 1);
    EXPECT_EQ(wreck()->mastsStanding(), 0);
    voyage.run(6);
    EXPECT_EQ(wreck(), nullptr);
    EXPECT_EQ(voyage.battle.crew(target)->losses, 1);
    EXPECT_EQ(voyage.battle.crew(voyage.me)->sinkings, 0) << "a friend is no prize";
}

} // namespace
} // namespace sea::test
