// Things that are given minds, and what those show.

#include "script/Meadow.h"

namespace kke::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(ScriptedCreatures, AMindMovesABoxUntilItIsTakenAway) {
    ASSERT_EQ(run(R"(
        box = physics.box{pos = Vec(0, 2, 0), size = Vec(1, 1, 1)}
        added = ai.add(box)
        ai.hold(box, Vec(3, 0, 0))
    )"),
              "");
    EXPECT_TRUE(holds("added and ai.has(box) and ai.speciesOf(box) == 'sheep'"));
    ASSERT_TRUE(waitFor("apart(box, Vec(3, 0, 0)) < 0.6", 8));
    EXPECT_NEAR(point("physics.position(box)").y, 0.5f, 0.06f);

    ASSERT_EQ(lua.error("ai.free(box) physics.teleport(box, Vec(-10, 0.5, 10))"), "");
    lua.tick(2);
    EXPECT_TRUE(near(point("ai.position(box)"), {-10, 0, 10}, 0.2f));

    ASSERT_EQ(lua.error("ai.player('dog') ai.setMood(box, 'boldness', 1)"), "");
    ASSERT_OK(player.teleport({-10, 0, 14}, 0.0f));
    EXPECT_TRUE(waitFor("ai.knows(box, ai.player()) or ai.awareness(box, ai.player()) > 0.3", 8))
        << "its own body hides all";

    ASSERT_EQ(lua.error("ai.remove(box) physics.setVelocity(box, Vec(0, 5, 0))"), "");
    lua.tick(20);
    EXPECT_FALSE(holds("ai.has(box)"));
    EXPECT_GT(point("physics.position(box)").y, 1.3f);
    EXPECT_TRUE(holds("select('#', ai.add(physics.box{pos = Vec(500, 0, 0)})) == 2")) << "there is no ground there";
}

TEST_F(ScriptedCreatures, AModelWithClipsIsHandedToItsMind) {
    ASSERT_EQ(run("fox = models.spawn('fox', {pos = Vec(2, 0, 0)}) ai.anims(fox, {idle = 'SNIFF'})"), "");
    const ThingId fox{static_cast<std::uint32_t>(number("fox"))};
    const auto isHandedOverAfter = [&](const std::string& call) {
        EXPECT_EQ(lua.error(call), "");
        return world.things().find(fox)->look.drawnElsewhere;
    };
    EXPECT_FALSE(isHandedOverAfter(""));
    EXPECT_TRUE(isHandedOverAfter("ai.add(fox, 'fox')"));
    EXPECT_EQ(creatures.clips(fox), (AnimClips{{"idle", "sniff"}}));
    EXPECT_FALSE(isHandedOverAfter("ai.anims(fox, false)"));
    EXPECT_TRUE(isHandedOverAfter("ai.anims(fox, {}) ai.add(fox, 'cat')"));
    EXPECT_TRUE(holds("ai.speciesOf(fox) == 'cat' and #ai.list() == 1"));
    EXPECT_FALSE(isHandedOverAfter("ai.remove(fox)"));
    EXPECT_THAT(lua.error("ai.anims(fox, {walk = 'stroll'})"), AllOf(HasSubstr("stroll"), HasSubstr("trot")));
}

TEST_F(ScriptedCreatures, ACreatureCarriesOneModelAndPerformsUntilTheScriptThatAskedIsGone) {
    ASSERT_EQ(
        run("dog, a, b = ai.spawn('dog', Vec(0, 0, 0)), models.spawn('coin'), models.spawn('gem') shared.dog = dog "
            "ai.carry(dog, a) ai.carry(dog, b) ai.goTo(dog, Vec(8, 0, 0), true)"),
        "");
    ASSERT_EQ(lua.run("ai.perform(shared.dog, 'sit')", "trick.lua"), "");
    ASSERT_TRUE(waitFor("#seen.Arrived > 0", 5));
    EXPECT_TRUE(holds("apart(dog, models.position(b)) < 1 and apart(dog, models.position(a)) > 6"));
    EXPECT_THAT(lua.error("ai.carry(dog, physics.sphere{})"), HasSubstr("no body"));
    EXPECT_THAT(lua.error("ai.carry(a, b)"), HasSubstr("no mind"));

    const Creature& dog = creatures.all().begin()->second;
    EXPECT_EQ(dog.act, "sit");
    lua.unload("trick.lua");
    EXPECT_EQ(dog.act, "");
}

TEST(ScriptedHerds, RepeatAtAnyThreadCount) {
    const auto play = [](int threads, int count) {
        Meadow meadow(threads);
        EXPECT_EQ(meadow.run(formatText(R"({}
            for _ = 1, {} do ai.spawn("sheep", nav.random(Vec(-5, 0, 0), 8)) end
            dog = ai.spawn("dog", Vec(9, 0, 0))
            for x = 1, 5 do physics.box{{pos = Vec(-x, 1, 8)}} end
            hook.Add("Scared", "chase", function(event) ai.attack(dog, event.who) end)
            hook.Add("Attacks", "bite", function(event) ai.remove(event.target) end)
            ai.goTo(dog, Vec(-5, 0, 0), true))",
                                        kWall, count)),
                  "");
        meadow.lua.tick(900);
        EXPECT_EQ(meadow.lua.errors(), "");
        EXPECT_LT(meadow.number("#ai.list('sheep')"), static_cast<float>(count));
        return meadow.hash();
    };
    const std::uint64_t first = play(1, 30);
    EXPECT_EQ(play(3, 30), first);
    EXPECT_NE(play(1, 31), first);
}

} // namespace
} // namespace kke::test
