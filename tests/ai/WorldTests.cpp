#include "ai/Allocations.h"
#include "ai/TestFarm.h"
#include "support/Support.h"

#include <algorithm>
#include <cmath>

namespace kke::test {
namespace {

using Kind = AiEvent::Kind;
using ::testing::HasSubstr;

/// A world with no navmesh.
class OpenGround : public ::testing::Test {
protected:
    AgentId spawn(std::string_view species, Vec2 position, float yaw = 0) {
        return ai.spawn({.species = species, .position = atHeight(position), .yaw = yaw}).value();
    }
    AgentId actor(std::string_view species, Vec2 position) {
        return ai.addActor({.species = species, .position = atHeight(position)}).value();
    }

    /// Defines "statue": a sheep that senses everything as usual and does nothing about it.
    void defineStatue(const std::function<void(Species&)>& change = {}) {
        Species statue = *ai.species("sheep");
        statue.id = "statue";
        statue.actions = {{.name = "idle"}};
        if (change) {
            change(statue);
        }
        ASSERT_OK(ai.defineSpecies(statue));
    }

    void run(float seconds) {
        for (int left = static_cast<int>(seconds * kTicksPerSecond); left > 0; --left) {
            ai.tick();
            events.insert(events.end(), ai.events().begin(), ai.events().end());
        }
    }
    [[nodiscard]] std::ptrdiff_t count(Kind kind, AgentId agent) const {
        return std::ranges::count_if(events,
                                     [&](const AiEvent& one) { return one.kind == kind && one.agent == agent; });
    }
    [[nodiscard]] float apart(AgentId a, AgentId b) const {
        return glm::distance(ai.view(a)->position, ai.view(b)->position);
    }

    Workers workers{1};
    AiWorld ai{workers};
    std::vector<AiEvent> events;
};

TEST_F(OpenGround, SightHasAConeAndARangeAndMemoryFades) {
    defineStatue([](Species& statue) { statue.senses.smell = 0; });
    const AgentId statue = spawn("statue", {0, 0});
    const AgentId ahead = actor("dog", {0, 7});
    const AgentId behind = actor("dog", {0, -7});
    const AgentId far = actor("dog", {0, 17});
    run(1);
    EXPECT_EQ(ai.awareness(statue, ahead), 1);
    EXPECT_EQ(ai.awareness(statue, behind), 0);
    EXPECT_EQ(ai.awareness(statue, far), 0);
    EXPECT_EQ(count(Kind::Spotted, statue), 1);

    ai.setTransform(ahead, {0, 0, 100}, Vec3(0), 0);
    run(2);
    EXPECT_NEAR(ai.awareness(statue, ahead), 0.6f, 0.05f);
    run(3);
    EXPECT_EQ(count(Kind::Lost, statue), 1);
}

TEST_F(OpenGround, RunningFeetAreHeardFromBehindAndCreepingOnesAreNot) {
    defineStatue([](Species& statue) { statue.senses.smell = 0; });
    const AgentId statue = spawn("statue", {0, 0});
    const AgentId dog = actor("dog", {0, -4});
    ai.setTransform(dog, {0, 0, -4}, {1, 0, 0}, 90);
    run(1);
    EXPECT_EQ(ai.awareness(statue, dog), 0);
    ai.setTransform(dog, {0, 0, -4}, {7, 0, 0}, 90);
    run(1);
    EXPECT_GT(ai.awareness(statue, dog), 0.6f);
}

TEST_F(OpenGround, ScentCarriesDownwindAndLingersAsATrail) {
    defineStatue([](Species& statue) { statue.senses.sightRange = 0; });
    const AgentId downwind = spawn("statue", {10, 0});
    const AgentId upwind = spawn("statue", {-10, 0});
    const AgentId dog = actor("dog", {0, 0});
    run(4);
    EXPECT_EQ(ai.awareness(downwind, dog), 0);
    ai.setWind({5, 0});
    run(3);
    EXPECT_GT(ai.awareness(downwind, dog), 0.6f);
    EXPECT_EQ(ai.awareness(upwind, dog), 0);

    ai.setTransform(dog, {0, 0, 200}, Vec3(0), 0);
    const AgentId latecomer = spawn("statue", {0, 1});
    run(2);
    EXPECT_GT(ai.awareness(latecomer, dog), 0.6f);
    run(20);
    EXPECT_EQ(ai.awareness(latecomer, dog), 0);
}

TEST_F(OpenGround, AlarmSpreadsToSheepThatCannotSenseTheDogAndThenDiesOut) {
    const AgentId near = spawn("sheep", {0, 0}, 180);
    spawn("sheep", {0, 5}, 180);
    spawn("sheep", {0, 10});
    const AgentId far = spawn("sheep", {0, 15});
    const AgentId loner = spawn("sheep", {15, 4});
    const AgentId dog = actor("dog", {0, -3});
    run(1.5f);
    EXPECT_EQ(count(Kind::Scared, near), 1);
    EXPECT_EQ(count(Kind::Scared, far), 1);
    EXPECT_EQ(ai.view(far)->focus, dog);
    EXPECT_EQ(count(Kind::Scared, loner), 0);
    run(15);
    EXPECT_EQ(count(Kind::Calmed, far), 1);
}

TEST_F(OpenGround, ANoiseDrawsTheCuriousAndAFrighteningOneScattersThem) {
    const AgentId cow = spawn("cow", {0, 0});
    ai.makeNoise({.position = {6, 0, 0}, .loudness = 20});
    run(2.5f);
    EXPECT_EQ(ai.view(cow)->behavior, Behavior::Investigate);
    EXPECT_THAT(ai.describe(cow), HasSubstr("at a noise"));
    ai.makeNoise({.position = {6, 0, 0}, .loudness = 20, .frightening = true});
    run(3);
    EXPECT_EQ(count(Kind::Scared, cow), 1);
    EXPECT_LT(ai.view(cow)->position.x, -2);
}

TEST_F(OpenGround, AFoxHuntsAChickenAndStrikesAtItsCooldown) {
    const AgentId fox = spawn("fox", {0, 0});
    const AgentId chicken = actor("chicken", {0, 7});
    ai.setNeed(fox, "hunger", 1);
    run(10);
    EXPECT_EQ(ai.view(fox)->action, "hunt");
    EXPECT_LT(apart(fox, chicken), 1.2f + 0.5f);
    EXPECT_GE(count(Kind::Attack, fox), 5);
    EXPECT_LE(count(Kind::Attack, fox), 7);

    ai.remove(chicken);
    run(2);
    EXPECT_FALSE(ai.view(fox)->focus);
    EXPECT_NE(ai.view(fox)->action, "hunt");
}

TEST_F(OpenGround, AGooseSeesTheDogOffButNotFarFromHome) {
    const AgentId goose = spawn("goose", {0, 0});
    const AgentId dog = actor("dog", {0, 3});
    run(4);
    EXPECT_GE(count(Kind::Attack, goose), 1);
    for (int tick = 0; tick < 15 * kTicksPerSecond; ++tick) {
        ai.setTransform(dog, {0, 0, 3 + static_cast<float>(tick) / 30}, {0, 0, 2}, 0);
        ai.tick();
        ASSERT_LT(glm::length(ai.view(goose)->position), 12);
    }
}

TEST_F(OpenGround, ATiredAnimalRestsUntilItIsNot) {
    const AgentId pig = spawn("pig", {0, 0});
    ai.setNeed(pig, "hunger", 0);
    ai.setNeed(pig, "tiredness", 1);
    run(20);
    EXPECT_EQ(ai.view(pig)->anim, "rest");
    EXPECT_NEAR(*ai.need(pig, "tiredness"), 0.2f, 0.02f);
    run(7);
    EXPECT_NE(ai.view(pig)->anim, "rest");
}

TEST_F(OpenGround, GrassGrowsOnlyInItsPlacesOnceThereAreAny) {
    const PlaceId patch = ai.addPlace({"grass", {12, 0, 0}, 3}).value();
    const AgentId cow = spawn("cow", {0, 0});
    ai.setNeed(cow, "hunger", 1);
    run(18);
    EXPECT_EQ(ai.view(cow)->anim, "eat");
    EXPECT_LT(glm::distance(ai.view(cow)->position, {12, 0, 0}), 3);

    ai.removePlace(patch);
    ai.setTransform(cow, {-9, 0, 0}, Vec3(0), 0);
    ai.setNeed(cow, "hunger", 1);
    run(2);
    EXPECT_EQ(ai.view(cow)->anim, "eat");
    EXPECT_TRUE(near(ai.view(cow)->position, {-9, 0, 0}, 0.2f));
}

TEST_F(OpenGround, GameInputsCooldownsAndRedefinitionRuleTheChoice) {
    const auto actions = [](Species& statue) {
        statue.actions = {{"stare", Behavior::Watch, 1, 0.15f, 5, {{"bell", {}}}}, {.name = "idle", .weight = 0.1f}};
    };
    defineStatue(actions);
    const AgentId id = spawn("statue", {0, 0});
    const auto actionAfter = [&](float seconds, std::optional<float> bell) {
        EXPECT_TRUE(ai.setInput(id, "bell", bell));
        run(seconds);
        return ai.view(id)->action;
    };
    EXPECT_EQ(actionAfter(2.5f, 1), "stare");
    EXPECT_EQ(actionAfter(1, std::nullopt), "idle");
    EXPECT_EQ(actionAfter(3, 1), "idle");
    EXPECT_EQ(actionAfter(2, 1), "stare");
    EXPECT_FALSE(ai.setInput(id, "whistle", 1));

    ai.setNeed(id, "thirst", 0.75f);
    defineStatue([&](Species& statue) {
        actions(statue);
        statue.needs = {{.name = "thirst", .perSecond = 0}};
    });
    run(0.5f);
    EXPECT_EQ(ai.view(id)->action, "stare");
    EXPECT_EQ(ai.describe(id), "statue 1: stare 1.00, fear 0.00, thirst 0.75, alert");
}

TEST_F(OpenGround, BodiesOnOnePointPartAndActorsDoNotBudge) {
    const AgentId farmer = actor("farmer", {0, 0});
    for (int i = 0; i < 12; ++i) {
        spawn("sheep", {0, 0});
    }
    run(3);
    EXPECT_EQ(ai.view(farmer)->position, Vec3(0));
    for (const AgentId a : ai.agents()) {
        for (const AgentId b : ai.agents()) {
            EXPECT_TRUE(a == b || apart(a, b) > 0.75f);
        }
    }
    const Vec3 sheep = ai.view(ai.agents().back())->position;
    EXPECT_GT(glm::distance(ai.keepClear(farmer, sheep), sheep), 0.3f);
}

TEST_F(OpenGround, StaleIdsAndBadNumbersChangeNothing) {
    const AgentId gone = spawn("sheep", {0, 0});
    ai.remove(gone);
    const AgentId heir = spawn("cow", {0, 0});
    run(1);
    StateHash before;
    ai.hashState(before);

    const Vec3 nowhere(std::nanf(""));
    ai.remove(gone);
    ai.setTransform(gone, Vec3(5), Vec3(0), 0);
    ai.setTransform(heir, nowhere, Vec3(0), 0);
    ai.setWind(onGround(nowhere));
    ai.removePlace({99});
    EXPECT_FALSE(ai.view(gone) || ai.view({}) || ai.need(heir, "fame") || ai.setNeed(heir, "hunger", nowhere.x));
    EXPECT_THAT(ai.describe(gone), HasSubstr("gone"));
    EXPECT_THAT(errorOf(ai.spawn({.species = "shep"})), HasSubstr("\"sheep\""));
    EXPECT_THAT(errorOf(ai.spawn({.species = "cow", .position = nowhere})), HasSubstr("finite"));
    EXPECT_THAT(errorOf(ai.addPlace({"water", Vec3(0), -1})), HasSubstr("radius"));
    StateHash after;
    ai.hashState(after);
    EXPECT_EQ(before.value(), after.value());
    EXPECT_THAT(errorOf(TestFarm({}).ai.spawn({.species = "cow", .position = {500, 0, 0}})), HasSubstr("no navmesh"));
}

/// Herds of twenty all over the farm, enough to fill many chunks.
void crowd(TestFarm& farm, int count) {
    constexpr std::array kSpecies{"sheep", "cow", "sheep", "pig", "horse", "chicken"};
    Random random(5);
    NavPoint middle;
    for (int i = 0; i < count; ++i) {
        middle = i % 20 == 0 ? farm.query.randomPoint(random) : middle;
        const Vec3 position = farm.query.randomPointNear(middle, 8, random).position;
        farm.spawn(i % 200 == 0 ? "fox" : kSpecies[i / 20 % kSpecies.size()], onGround(position));
    }
}

TEST(AiWorld, RepeatsBitForBitAtAnyThreadCount) {
    const auto history = [](std::uint64_t seed, int threads) {
        TestFarm farm({.seed = seed, .dog = {0, 8}, .threads = threads});
        crowd(farm, 1000);
        StateHash hash;
        for (int tick = 0; tick < 700; ++tick) {
            farm.hound();
            if (tick % 50 == 25) {
                farm.ai.remove(farm.spawn("pig", {0, 0}));
            }
            for (const AiEvent& event : farm.ai.events()) {
                hash.add(
                    std::array{std::uint32_t{std::to_underlying(event.kind)}, event.agent.value, event.other.value});
            }
        }
        farm.ai.hashState(hash);
        return hash.value();
    };
    const std::uint64_t first = history(1, 1);
    EXPECT_EQ(history(1, 2), first);
    EXPECT_EQ(history(1, 4), first);
    EXPECT_NE(history(2, 1), first);
}

TEST(AiWorld, ATickAllocatesNothing) {
    TestFarm farm({.dog = {-25, 5}});
    crowd(farm, 1000);
    std::int64_t inTicks = 0;
    for (int tick = 0; tick < 700; ++tick) {
        if (tick % 200 == 100) {
            farm.ai.makeNoise({.loudness = 300, .frightening = true});
            ASSERT_OK(farm.ai.addPlace({"water", {0, 0, static_cast<float>(tick) / 10}}));
        }
        const std::int64_t before = allocationCount();
        farm.ai.tick();
        inTicks += allocationCount() - before;
    }
    EXPECT_GT(allocationCount(), 0);
    EXPECT_EQ(inTicks, 0);
}

TEST(AiWorld, AnAgentTakesUnderAKilobyte) {
    Workers workers(1);
    const std::int64_t before = bytesInUse();
    AiWorld ai(workers);
    for (int count = 1; count <= 100000; ++count) {
        ASSERT_TRUE(
            ai.spawn({.species = count % 20 == 0 ? "fox" : "sheep", .position = {count % 300, 0, count / 300}}));
        ASSERT_TRUE(count < 20000 || bytesInUse() - before < std::int64_t{1024} * count)
            << (bytesInUse() - before) / count << " bytes each at " << count;
    }
}

TEST(AiWorld, NoisesBeyondWhatAnEventCanNameAreNotHeard) {
    Workers workers(1);
    AiWorld ai(workers);
    for (int count = 0; count < 70'000; ++count) {
        ai.makeNoise({.loudness = 1});
    }
    ai.tick();
    EXPECT_EQ(ai.noises().size(), 65'535U);
}

TEST(AiWorld, PathSearchesShareABudgetAndEveryoneIsServed) {
    const auto ticksToSetOff = [](int work) {
        Workers workers(1);
        AiWorld ai(workers, {.navMesh = &*FarmLevel::get().mesh, .pathWorkPerTick = work});
        Species homing = *ai.species("chicken");
        homing.actions = {{.name = "wander", .behavior = Behavior::Wander}};
        KKE_ASSERT(ai.defineSpecies(homing).has_value());
        for (int i = 0; i < 600; ++i) {
            const Vec3 position(-70 + i % 20, 0, i / 20);
            KKE_ASSERT(ai.spawn({.species = "chicken", .position = position, .home = Vec3(35, 0, 25)}).has_value());
        }
        int ticks = 0;
        while (!std::ranges::all_of(ai.agents(), [&](AgentId id) { return ai.view(id)->anim == "walk"; }) &&
               ticks < 99) {
            ai.tick();
            ++ticks;
        }
        return ticks;
    };
    EXPECT_LE(ticksToSetOff(1000000), 12);
    EXPECT_THAT(ticksToSetOff(1), ::testing::AllOf(::testing::Gt(35), ::testing::Lt(50)));
}

} // namespace
} // namespace kke::test
