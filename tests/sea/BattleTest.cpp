#include "Choices.h"
#include "Voyage.h"

#include <malloc.h>

namespace sea::test {
namespace {

using kke::Vec3;
using testing::HasSubstr;

TEST(Battle, TheAutopilotSinksAShipInTargetPracticeWithinTwoMinutes) {
    for (const auto& [shipClass, help] :
         {std::pair{kSchooner, true}, {kBrig, true}, {kManOWar, true}, {kBrig, false}}) {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Voyage voyage({.mode = Mode::Practice, .aimHelp = help}, shipClass, islands(), seed);
            int ticks = 0;
            for (; ticks < 120 * 60 && voyage.battle.crew(voyage.me)->sinkings == 0; ++ticks) {
                voyage.autoplay();
            }
            EXPECT_EQ(voyage.battle.crew(voyage.me)->sinkings, 1) << shipClass << " " << seed;
            EXPECT_EQ(voyage.ship().scarCount, 0) << "ships at anchor do not fire";
            std::printf("%zu: %d s\n", shipClass, ticks / 60);
        }
    }
}

TEST(Battle, SixEnemiesFightForHalfAnHourInSteadyMemoryWithNobodyStuck) {
    Voyage voyage({.enemies = 6}, kBrig, islands());
    std::map<CrewId, int> aground;
    std::map<CrewId, Vec3> aMinuteAgo;
    int longestAground = 0;
    std::vector<std::size_t> memory;
    Voyage replay({.enemies = 6}, kBrig, islands());
    for (int minute = 0; minute < 30; ++minute) {
        std::map<CrewId, float> strayed;
        for (int tick = 0; tick < 3600; ++tick) {
            kke::Actions actions;
            voyage.autopilot.play(voyage.battle, voyage.helmsman, actions);
            voyage.play(actions);
            replay.play(actions);
            for (const Ship& ship : voyage.battle.sea().ships) {
                if (!ship.sinking) {
                    aground[ship.crew] = std::max(aground[ship.crew] + (ship.state.aground ? 1 : -1), 0);
                    longestAground = std::max(longestAground, aground[ship.crew]);
                    const Vec3 start = aMinuteAgo.try_emplace(ship.crew, ship.position()).first->second;
                    strayed[ship.crew] = std::max(strayed[ship.crew], glm::distance(start, ship.position()));
                }
            }
        }
        for (const auto& [crew, distance] : strayed) {
            EXPECT_GT(distance, 15) << "crew " << crew.value << " in minute " << minute;
        }
        aMinuteAgo.clear();
        ASSERT_EQ(voyage.hash(), replay.hash());
        memory.push_back(mallinfo2().uordblks);
    }
    EXPECT_LT(longestAground, 20 * 60);
    EXPECT_GE(voyage.battle.crew(voyage.me)->sinkings, 5);
    EXPECT_GE(voyage.battle.crew(voyage.me)->losses, 3);
    EXPECT_LT(memory.back(), memory[9] + 300'000);
    std::printf("%d sunk, %d lost, %d of %d shots hit; aground %d ticks; %zd bytes more\n",
                voyage.battle.crew(voyage.me)->sinkings, voyage.battle.crew(voyage.me)->losses,
                voyage.battle.tally().hits, voyage.battle.tally().shots, longestAground, memory.back() - memory[9]);
}

TEST(Captains, EachLevelOfSkillHitsMoreOftenThanTheLast) {
    int before = 0;
    for (const Skill skill : {Skill::Novice, Skill::Able, Skill::Veteran, Skill::Admiral}) {
        Voyage voyage({.enemies = 1, .enemyClass = kBrig, .skill = skill, .damage = 0});
        voyage.battle.order(voyage.me, {.rudder = 0.25f});
        voyage.run(600);
        EXPECT_GT(voyage.battle.tally().hits, 1.2 * before + 10);
        before = voyage.battle.tally().hits;
        std::printf("%d of %d\n", before, voyage.battle.tally().shots);
    }
}

TEST(Captains, OneWhoKnowsTheWindTacksAndGetsToWindwardSooner) {
    const auto secondsToClose = [](Skill skill) {
        Voyage voyage({.enemies = 1, .enemyClass = kSchooner, .skill = skill, .windYaw = 0});
        voyage.battle.order(voyage.me, {.sails = Sails::Furled});
        voyage.battle.fleet().place(voyage.battle.crews().back().id, {0, 900}, 180);
        int seconds = 0;
        for (; seconds < 600 && voyage.battle.tally().shots == 0; ++seconds) {
            voyage.run(1);
        }
        return seconds;
    };
    EXPECT_LT(secondsToClose(Skill::Veteran), 0.9 * secondsToClose(Skill::Novice));
}

TEST(Captains, SailRoundAnIslandToReachTheirEnemy) {
    for (const std::size_t shipClass : {kRowingBoat, kSchooner, kManOWar}) {
        Voyage voyage({.enemies = 1, .enemyClass = static_cast<int>(shipClass), .damage = 0}, kBrig, islands());
        const Sea& sea = voyage.battle.sea();
        const kke::Vec2 fort = kke::onGround(voyage.battle.land().palisade().from);
        const CrewId enemy = voyage.battle.crews().back().id;
        voyage.battle.order(voyage.me, {.sails = Sails::Furled});
        voyage.battle.fleet().place(enemy, findBerth(sea, *voyage.battle.shipOf(enemy)->kind, fort * 1.8f, 50),
                                    kke::yawFromDirection(kke::atHeight(-fort)));
        voyage.run(300, [&] { ASSERT_FALSE(voyage.battle.shipOf(enemy)->state.aground) << shipClass; });
        EXPECT_GT(voyage.battle.tally().hits, 0) << shipClass;
    }
}

TEST(Battle, EnemiesFollowTheOptionsAndTheLastOneSunkIsAVictory) {
    Voyage voyage({.mode = Mode::Practice, .enemies = 4, .enemiesReturn = false, .damage = 4});
    EXPECT_EQ(voyage.battle.sea().ships.size(), 5);
    BattleOptions options = voyage.battle.sea().options;
    options.enemies = 1;
    voyage.battle.setOptions(options);
    EXPECT_EQ(voyage.battle.sea().ships.size(), 2);
    for (int tick = 0; tick < 90 * 60; ++tick) {
        voyage.autoplay();
    }
    EXPECT_TRUE(voyage.battle.isWon());
    EXPECT_EQ(voyage.battle.sea().ships.size(), 1);

    const auto cargo = std::ranges::find(voyage.battle.flotsam(), true, &FlotsamPiece::cargo);
    ASSERT_NE(cargo, voyage.battle.flotsam().end());
    voyage.battle.fleet().place(voyage.me, kke::onGround(cargo->state.transform.position), 0);
    voyage.battle.tick();
    EXPECT_EQ(voyage.count(BattleEvent::Kind::Salvaged), 1);

    voyage.battle.restart();
    EXPECT_FALSE(voyage.battle.isWon());
    EXPECT_EQ(voyage.battle.crew(voyage.me)->sinkings, 0);
    EXPECT_TRUE(voyage.battle.flotsam().empty());
}

TEST(Fort, StandsAsleepForTenMinutesBreaksRoundAHitAndItsSplintersFloat) {
    Voyage voyage({.mode = Mode::FreeSail}, kBrig, islands());
    Land& land = voyage.battle.land();
    const Palisade& fort = land.palisade();
    const Vec3 middle = (fort.from + fort.to) / 2.0f + kke::kUp * 2.0f;
    voyage.battle.order(voyage.me, {.sails = Sails::Furled});
    voyage.run(600);
    EXPECT_EQ(land.fortIntact(), 1);
    for (const kke::BodyId body : land.physics().overlapSphere(middle, 20)) {
        EXPECT_FALSE(land.physics().body(body).value_or(kke::BodyState()).awake);
    }

    const Vec3 along = glm::normalize(fort.to - fort.from);
    const Vec3 out = glm::cross(along, kke::kUp) * (glm::dot(glm::cross(along, kke::kUp), middle) < 0 ? 1.0f : -1.0f);
    voyage.battle.fleet().place(voyage.me, kke::onGround(middle + out * 60.0f), kke::yawFromDirection(along));
    voyage.battle.order(voyage.me,
                        {.sails = Sails::Furled, .fire = Aim{.side = voyage.ship().sideOf(-out), .mark = middle}});
    int hits = 0;
    voyage.run(12, [&] { hits += voyage.count(BattleEvent::Kind::FortHit); });
    EXPECT_GE(hits, 4);
    EXPECT_LT(land.fortIntact(), 0.97f);
    EXPECT_GT(land.fortIntact(), 0.55f);
    for (const Vec3 end : {fort.from + along * 2.0f, fort.to - along * 2.0f}) {
        const auto wall = land.physics().castRay({end + kke::kUp * 3.0f + out, -out, 2}, {.dynamic = false});
        EXPECT_TRUE(wall && land.breakables().ofBody(wall->body)) << "both ends still stand";
    }
    int afloat = 0;
    for (const kke::BodyId piece : land.breakables().debris()) {
        const Vec3 place = land.physics().body(piece).value_or(kke::BodyState()).centerOfMass;
        const float above = place.y - voyage.battle.sea().waterAt(place);
        EXPECT_GT(above, -1);
        afloat += above < 0.5f ? 1 : 0;
    }
    EXPECT_GT(afloat, 0);
    EXPECT_LE(land.breakables().debris().size(), 60);

    ASSERT_OK(land.rebuildFort());
    EXPECT_EQ(land.fortIntact(), 1);
    EXPECT_TRUE(land.breakables().debris().empty());
}

TEST(Choices, ComeBackFromTheirFileAndBadOnesAreNamed) {
    kke::Log log({.print = false});
    const std::vector<ShipClass> classes = shipClasses();
    const auto read = [&](std::string_view text) {
        return Choices::read(kke::DataFile::parse(text, "choices.json").value(), classes, log);
    };
    kke::Random random(2);
    for (int round = 0; round < 50; ++round) {
        Choices choices{.shipClass = random.below(5)};
        for (const OptionField& option : optionFields()) {
            option.set(choices.options,
                       random.range(static_cast<float>(option.range.low), static_cast<float>(option.range.high)));
        }
        choices.options.enemyClass = static_cast<int>(random.below(6)) - 1;
        const auto again = read(kke::DataFile{.root = choices.toValue(classes)}.text());
        ASSERT_OK(again);
        EXPECT_EQ(again->shipClass, choices.shipClass);
        EXPECT_EQ(again->options, choices.options);
    }
    EXPECT_THAT(kke::test::errorOf(read(R"({"version": 1, "enemies": 9})")),
                testing::AllOf(HasSubstr("choices.json:1"), HasSubstr("enemies")));
    EXPECT_EQ(read(R"({"version": 1, "ship": "galleon"})").value_or(Choices()).shipClass, kBrig);
    EXPECT_THAT(log.warnings(), testing::ElementsAre(HasSubstr("ship")));
}

TEST(ShipClasses, ABadFileIsNamedWithItsLineAndCause) {
    const std::string good = kke::readFile(gameFolder() / "ships.yaml").value_or("");
    for (const auto& [from, to, cause] :
         std::initializer_list<std::array<std::string_view, 3>>{{"speed: 3.6", "speed: 0", "speed"},
                                                                {"id: longboat", "id: rowing_boat", "earlier ship"},
                                                                {"[1.8, 0.9, 4.8]", "[4.8, 0.9, 1.8]", ""},
                                                                {"rowed: true", "rowed: false", "masts"},
                                                                {"count: 7", "count: 30", "a side"}}) {
        std::string text = good;
        text.replace(text.find(from), from.size(), to);
        kke::Log log({.print = false});
        EXPECT_THAT(kke::test::errorOf(readShipClasses(kke::DataFile::parse(text, "ships.yaml").value(), log)),
                    testing::AllOf(testing::ContainsRegex("ships.yaml:[0-9]+"), HasSubstr(cause)));
    }
}

} // namespace
} // namespace sea::test
