// Creatures that scripts send about.

#include "script/Meadow.h"

namespace kke::test {
namespace {

TEST_F(ScriptedCreatures, ASheepWalksRoundAWallThatCameAfterItAndSetsOffATrigger) {
    ASSERT_EQ(run(R"(
        sheep = ai.spawn("sheep", Vec(-4, 3, 0), {tags = {"flock"}})
        ai.goTo(sheep, Vec(4, 0, 0), true)
        trigger.box{pos = Vec(4, 0.5, 0), size = 2, only = "flock", onEnter = function(e) penned = e.thing end}
        widest = 0
        hook.Add("Think", "watch", function() widest = math.max(widest, math.abs(physics.position(sheep).z)) end)
    )"),
              "");
    ASSERT_EQ(lua.run(kWall, "walls.lua"), "");
    ASSERT_TRUE(waitFor("#seen.Arrived > 0", 15));
    EXPECT_GT(number("widest"), 6.3f);
    EXPECT_TRUE(holds("seen.Arrived[1].who == sheep and seen.Arrived[1].thing == nil and penned == sheep"));
    EXPECT_TRUE(near(point("seen.Arrived[1].at"), {4, 0, 0}, 1));
    EXPECT_TRUE(near(point("physics.position(sheep)"), point("ai.position(sheep)"), 0.01f));
    EXPECT_NEAR(point("ai.position(sheep)").y, 0, 0.06f);
    EXPECT_TRUE(holds("seen.StartsDoing[1].action == 'order_moveto'"));
    EXPECT_TRUE(waitFor("ai.doing(sheep) == 'order_hold'", 1));
    ASSERT_EQ(lua.error("ai.free(sheep)"), "");
    EXPECT_TRUE(waitFor("not ai.doing(sheep):find('order')", 1));
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

TEST_F(ScriptedCreatures, ADogFollowsFetchesAttacksAndFlees) {
    ASSERT_EQ(run(R"(
        dog = ai.spawn("dog", Vec(-18, 0, -18))
        ball = physics.sphere{pos = Vec(-10, 1, -20), velocity = Vec(2, 0, 0)}
        cow = ai.spawn("cow", Vec(0, 0, -10))
        ai.hold(cow)
        ai.follow(dog, ai.player(), 4)
    )"),
              "");
    lua.tick(8 * kTicksPerSecond);
    EXPECT_NEAR(number("apart(dog, ai.player())"), 4, 0.8f);

    ASSERT_EQ(lua.error("ai.fetch(dog, ball)"), "");
    ASSERT_TRUE(waitFor("#seen.Arrived > 0", 15));
    EXPECT_TRUE(holds("seen.Arrived[1].thing == ball and apart(dog, physics.position(ball)) < 2"));
    EXPECT_TRUE(holds("not ai.has(ball) and #ai.list() == 2 and ai.list('cow')[1] == cow and #ai.species() == 10"));

    ASSERT_EQ(lua.error("ai.attack(dog, cow)"), "");
    ASSERT_TRUE(waitFor("#seen.Attacks > 0", 15));
    EXPECT_TRUE(holds("seen.Attacks[1].who == dog and seen.Attacks[1].target == cow"));

    ASSERT_EQ(lua.error("ai.flee(dog, cow)"), "");
    EXPECT_TRUE(waitFor("apart(dog, cow) > 12", 8));
    ASSERT_EQ(lua.error("ai.goTo(dog, Vec(100, 0, 0), true)"), "");
    EXPECT_TRUE(waitFor("#seen.GaveUp > 0 and seen.GaveUp[1].at.x > 25", 30));
}

TEST_F(ScriptedCreatures, AGateOpensForOneThatWasSentThrough) {
    ASSERT_EQ(run(R"(
        gate = physics.box{pos = Vec(0, 1, 0), size = Vec(0.4, 2, 60), static = true}
        dog = ai.spawn("dog", Vec(-4, 0, 0))
        ai.hold(dog, Vec(4, 0, 0))
    )"),
              "");
    lua.tick(5 * kTicksPerSecond);
    EXPECT_LT(point("ai.position(dog)").x, 0);
    ASSERT_EQ(lua.error("physics.remove(gate)"), "");
    EXPECT_TRUE(waitFor("apart(dog, Vec(4, 0, 0)) < 1", 12));
}

TEST_F(ScriptedCreatures, OneOfAnySizeStrikesThePlayerWithoutShovingThem) {
    for (const auto& [species, scale] : {std::pair{"dog", 4.0f}, {"goose", 2.4f}, {"dog", 0.3f}}) {
        ASSERT_OK(player.teleport(Vec3(0), 0));
        ASSERT_EQ(run(formatText("beast = ai.spawn('{}', Vec(0, 0, 10), {{scale = {}}}) ai.attack(beast, ai.player())",
                                 species, scale)),
                  "");
        for (int tick = 0; tick < 8 * kTicksPerSecond; ++tick) {
            player.tick({});
            lua.tick();
        }
        EXPECT_GE(number("#seen.Attacks"), 2) << species << scale;
        EXPECT_LT(glm::length(player.position()), 0.2f) << species << scale;
        EXPECT_LT(number("apart(beast, ai.player())"), 1.5f + 0.75f * scale) << species << scale;
    }
}

TEST_F(ScriptedCreatures, ABigOneStaysBigWhenItsSpeciesChanges) {
    ASSERT_OK(player.teleport(Vec3(0), 0));
    ASSERT_EQ(run(R"(dog = ai.spawn("dog", Vec(0, 0, 9), {scale = 4})
        ai.defineSpecies{id = "dog", radius = 0.5}
        ai.follow(dog, ai.player(), 0.1))"),
              "");
    lua.tick(8 * kTicksPerSecond);
    EXPECT_NEAR(number("apart(dog, ai.player())"), 2.6f, 0.3f);
}

TEST_F(ScriptedCreatures, ADogThatHasRunUpToThePlayerStopsShortAndThenKeepsItsDistance) {
    ASSERT_OK(player.teleport(Vec3(0), 0));
    for (const float from : {6.0f, 12.3f, 19.6f}) {
        ASSERT_EQ(run(formatText("dog = ai.spawn('dog', Vec(0, 0, {}))", from) + R"(
            nearest = 99
            ai.fetch(dog, ai.player())
            hook.Add("Arrived", "heel", function() ai.follow(dog, ai.player(), 2) end)
            hook.Add("Think", "watch", function() nearest = math.min(nearest, apart(dog, ai.player())) end))"),
                  "");
        lua.tick(9 * kTicksPerSecond);
        EXPECT_GT(number("nearest"), 0.72f) << from;
        EXPECT_NEAR(number("apart(dog, ai.player())"), 2, 0.35f) << from;
    }
    const Vec3 stood = point("ai.position(dog)");
    ASSERT_OK(player.teleport(stood + Vec3(1, 0, 0), 0));
    lua.tick(2 * kTicksPerSecond);
    EXPECT_LT(glm::distance(point("ai.position(dog)"), stood), 0.4f) << "it lets the player walk up to it";
}

} // namespace
} // namespace kke::test
