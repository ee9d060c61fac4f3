// What creatures sense, need and learn.

#include "script/Meadow.h"

namespace kke::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(ScriptedCreatures, SheepTrustAFarmerAndRunFromADog) {
    ASSERT_EQ(run("sheep = ai.spawn('sheep', Vec(0, 0, 0))"), "");
    ASSERT_OK(player.teleport({0, 0, 2.5f}, 0.0f));
    lua.tick(120);
    EXPECT_TRUE(holds("#seen.Scared == 0 and ai.speciesOf(ai.player()) == 'farmer'"));

    ASSERT_EQ(lua.error("ai.player('dog')"), "");
    ASSERT_OK(player.teleport(point("ai.position(sheep)") + Vec3(0, 0, 1.2f), 0.0f));
    ASSERT_TRUE(waitFor("#seen.Scared > 0", 3));
    EXPECT_TRUE(holds("seen.Scared[1].who == sheep and seen.Scared[1].of == ai.player()"));
    EXPECT_TRUE(waitFor("#seen.Spotted > 0 and seen.Spotted[1].what == ai.player() and ai.knows(sheep, 0)", 1));
    EXPECT_GT(number("ai.fear(sheep)"), 0.2f);
    EXPECT_THAT(lua.value("ai.describe(sheep)").text(), HasSubstr("flee"));

    ASSERT_OK(player.teleport({500, 0, 500}, 0.0f));
    ASSERT_TRUE(waitFor("#seen.Calmed > 0 and #seen.LostSight > 0", 40));
    EXPECT_TRUE(holds("seen.Calmed[1].who == sheep and seen.LostSight[1].what == 0 and not ai.knows(sheep, 0)"));
}

TEST_F(ScriptedCreatures, AWallHidesAnActorButNotANoise) {
    ASSERT_EQ(run(std::string(kWall) + R"(
        sheep = ai.spawn("sheep", Vec(-2, 0, 0), {yaw = 90})
        ai.hold(sheep)
        ai.defineSpecies{id = "wolf", scent = 0}
        ai.actor(1000000, Vec(2, 0, 0), "wolf")
    )"),
              "");
    lua.tick(120);
    EXPECT_EQ(number("ai.awareness(sheep, 1000000)"), 0);
    ASSERT_EQ(lua.error("ai.noise(Vec(25, 0, 25), 1) ai.noise(Vec(2, 1, 0), nil, 1000000)"), "");
    lua.tick();
    ASSERT_EQ(number("#seen.Heard"), 1);
    EXPECT_TRUE(holds("seen.Heard[1].who == sheep and seen.Heard[1].by == 1000000"));
    EXPECT_EQ(point("seen.Heard[1].where"), Vec3(2, 1, 0));
    EXPECT_GT(number("ai.awareness(sheep, 1000000)"), 0.6f);

    ASSERT_EQ(lua.error("ai.actor(1000000, Vec(5, 0, 5), 'cat', Vec(1, 0, 0))"), "");
    EXPECT_TRUE(holds("ai.speciesOf(1000000) == 'cat' and apart(1000000, Vec(5, 0, 5)) == 0"));
    ASSERT_EQ(lua.error("ai.remove(1000000) ai.free(sheep) ai.noise(ai.position(sheep), 20, nil, true)"), "");
    EXPECT_TRUE(waitFor("#seen.Scared > 0", 2));
}

TEST_F(ScriptedCreatures, TeamsFeelingsAndMoodsChangeWhatItMakesOfOthers) {
    ASSERT_EQ(run("a = ai.spawn('sheep', Vec(0, 0, 0)) b = ai.spawn('sheep', Vec(0, 0, 3)) ai.player('dog')"), "");
    const auto agent = [&](const char* name) { return creatures.agentOf({static_cast<std::uint32_t>(number(name))}); };
    const auto after = [&](const std::string& call, AgentId other) {
        EXPECT_EQ(lua.error(call), "");
        return creatures.ai().attitude(agent("a"), other).value();
    };
    EXPECT_EQ(after("ai.setTeam(a, 1) ai.setTeam(b, 2)", agent("b")), Attitude::Hostile);
    EXPECT_EQ(after("ai.feel(a, b, 'fear')", agent("b")), Attitude::Fear);
    EXPECT_EQ(after("ai.feel(a, b) ai.setTeam(b, 1)", agent("b")), Attitude::Friendly);
    EXPECT_EQ(after("", creatures.player()), Attitude::Fear);
    EXPECT_EQ(after("ai.setMood(a, 'aggression', 0.9)", creatures.player()), Attitude::Hostile);
    EXPECT_EQ(after("ai.setTeam(ai.player(), 1)", creatures.player()), Attitude::Friendly);
}

TEST_F(ScriptedCreatures, AThirstyPigFindsWaterAndAMovedHomeDrawsIt) {
    ASSERT_EQ(run(R"(
        ai.defineSpecies{id = "pig", homeRadius = 4, needs = {{name = "thirst", perSecond = 0.001}}}
        pig = ai.spawn("pig", Vec(0, 0, 0))
        trough = ai.addPlace("water", Vec(6, 0, 0), 1)
        ai.setNeed(pig, "thirst", 1)
    )"),
              "");
    EXPECT_EQ(number("ai.need(pig, 'thirst')"), 1);
    ASSERT_TRUE(waitFor("ai.need(pig, 'thirst') < 0.7", 20));
    EXPECT_LT(number("apart(pig, Vec(6, 0, 0))"), 2.5f);
    EXPECT_TRUE(holds("ai.removePlace(trough) == nil and ai.setHome(pig, Vec(-12, 0, 0))"));
    EXPECT_TRUE(waitFor("apart(pig, Vec(-12, 0, 0)) < 5", 90));
    EXPECT_THAT(lua.error("ai.removePlace(trough)"), AllOf(HasSubstr("ai.removePlace"), HasSubstr("removed")));
}

TEST_F(ScriptedCreatures, ASpeciesOfItsOwnReadsAnInput) {
    ASSERT_EQ(run(R"(
        ai.defineSpecies{id = "owl", needs = {}, senses = {}, temperament = {boldness = 1}, actions = {
            {name = "roost", behavior = "rest", considerations = {{input = "day", curve = "step"}}},
            {name = "wander", weight = 0.5}}}
        owl = ai.spawn("owl", Vec(0, 0, 0), {look = "goose"})
    )"),
              "");
    EXPECT_TRUE(waitFor("ai.doing(owl) == 'wander' and ai.species()[11] == 'owl'", 2));
    ASSERT_EQ(lua.error("ai.setInput(owl, 'day', 1)"), "");
    EXPECT_TRUE(waitFor("ai.doing(owl) == 'roost'", 10));
    ASSERT_EQ(lua.error("ai.setInput(owl, 'day')"), "");
    EXPECT_TRUE(waitFor("ai.doing(owl) == 'wander'", 30));
    EXPECT_THAT(lua.error("ai.goTo(owl, Vec(1, 0, 1))"), HasSubstr("cannot obey"));
    ASSERT_EQ(lua.error("ai.defineSpecies{id = 'owl', runSped = 3}"), "");
    EXPECT_THAT(log.warnings(), testing::ElementsAre(AllOf(HasSubstr("runSped"), HasSubstr("runSpeed"))));
}

TEST_F(ScriptedCreatures, TaughtSheepComeToTheDog) {
    ASSERT_EQ(run(R"(
        ai.player("dog")
        sheep = ai.spawn("sheep", Vec(-21, 0, -28))
        assert(ai.learn("sheep") == 0)
        for _ = 1, 4 do assert(ai.teach(sheep, "investigate", ai.player())) end
        accuracy = ai.learn("sheep")
    )"),
              "");
    EXPECT_EQ(number("accuracy"), 1);
    EXPECT_TRUE(waitFor("ai.doing(sheep) == 'investigate' and apart(sheep, 0) < 5", 20));
    ASSERT_EQ(lua.error("ai.unlearn('sheep')"), "");
    EXPECT_TRUE(creatures.ai().lessons().empty());
}

TEST_F(ScriptedCreatures, LessonsComeBackFromTheirTextAndADamagedOneChangesNothing) {
    ASSERT_EQ(run("sheep, dog = ai.spawn('sheep', Vec(0, 0, 0)), ai.spawn('dog', Vec(0, 0, 6)) "
                  "for _ = 1, 3 do assert(ai.teach(sheep, 'investigate', dog)) end "
                  "ai.learn('sheep') shared.kept, count = ai.lessons('sheep')"),
              "");
    EXPECT_EQ(number("count"), 3);
    const std::vector<Lessons> taught(creatures.ai().lessons().begin(), creatures.ai().lessons().end());
    lua.unload();
    ASSERT_TRUE(creatures.ai().lessons().empty());

    ASSERT_EQ(run("assert(ai.setLessons(shared.kept)) assert(ai.setLessons(shared.kept))"), "");
    EXPECT_TRUE(holds("ai.setLessons(shared.kept:sub(1, 90)) == false and ai.setLessons('{}') == false"));
    EXPECT_THAT(lua.error("ai.setLessons((shared.kept:gsub('sheep', 'shep')))"), HasSubstr("no species"));
    EXPECT_THAT(creatures.ai().lessons(), testing::ElementsAreArray(taught));
    lua.unload();
    EXPECT_TRUE(creatures.ai().lessons().empty());
}

} // namespace
} // namespace kke::test
