// Reloads, removed creatures, mistakes and runaway scripts.

#include "script/Meadow.h"

namespace kke::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(ScriptedCreatures, AReloadTakesBackAllThatTheScriptDid) {
    ASSERT_EQ(lua.run("ai.defineSpecies{id = 'cow', walkSpeed = 2} shared.cow = ai.spawn('cow', Vec(9, 0, 9))"
                      "shared.crate = physics.box{}",
                      "herd.lua"),
              "");
    const AiWorld& ai = creatures.ai();
    const AgentId cow = creatures.all().begin()->second.agent;
    const Species before = *ai.species("cow");
    const std::size_t bodies = world.physics().bodyCount();
    ASSERT_EQ(run(R"(
        ai.defineSpecies{{id = "goblin"}, {id = "cow", runSpeed = 9}}
        ai.defineSpecies{id = "cow", homeRadius = 1}
        goblin = ai.spawn("goblin", Vec(0, 0, 0))
        ai.add(shared.crate, "goblin")
        ai.player("goblin")
        ai.actor(1000001, Vec(1, 0, 1))
        ai.addPlace("grass", Vec(0, 0, 0))
        ai.fetch(shared.cow, physics.sphere{})
        ai.setTeam(shared.cow, 4)
        ai.setMood(shared.cow, "boldness", 0)
        ai.feel(shared.cow, ai.player(), "hunt")
        assert(ai.teach(shared.cow, "rest"))
        ai.learn("cow")
        nav.build{radius = 1}
        nav.obstacle{pos = Vec(0, 0, -9)}
        nav.show()
    )"),
              "");
    lua.tick(5);
    EXPECT_EQ(ai.agents().size(), 6U);
    EXPECT_TRUE(creatures.navigation().isShown());

    ASSERT_EQ(lua.run(""), "");
    lua.tick();
    EXPECT_THAT(ai.agents(), testing::UnorderedElementsAre(creatures.player(), cow));
    EXPECT_EQ(world.physics().bodyCount(), bodies);
    EXPECT_TRUE(*ai.species("cow") == before);
    EXPECT_TRUE(!ai.order(cow) && ai.team(cow) == 0 && ai.temperament(cow) == before.temperament);
    EXPECT_EQ(ai.attitude(cow, creatures.player()), Attitude::Curious);
    EXPECT_EQ(ai.view(creatures.player())->species, "farmer");
    EXPECT_TRUE(ai.lessons().empty());
    EXPECT_TRUE(holds("#ai.species() == 10 and nav.walkable(Vec(-3, 0, -9), Vec(3, 0, -9))"));
    EXPECT_THAT(lua.error("ai.spawn('goblin', Vec(0, 0, 0))"), HasSubstr("no species"));
    EXPECT_THAT(lua.error("ai.removePlace(1)"), HasSubstr("removed"));
    EXPECT_EQ(creatures.navigation().mesh()->settings().agentRadius, NavMeshSettings().agentRadius);
    EXPECT_FALSE(creatures.navigation().isShown());
}

TEST_F(ScriptedCreatures, ARemovedIdIsRefusedByName) {
    ASSERT_EQ(run(R"(
        here, dog = Vec(0, 0, 0), ai.spawn("dog", Vec(3, 0, 0))
        gone = ai.spawn("sheep", here)
        ai.follow(dog, gone)
        physics.remove(gone)
    )"),
              "");
    for (const std::string call : {"add(gone)",
                                   "remove(gone)",
                                   "goTo(gone, here)",
                                   "follow(dog, gone)",
                                   "attack(dog, gone)",
                                   "hold(gone)",
                                   "flee(dog, gone)",
                                   "fetch(dog, gone)",
                                   "free(gone)",
                                   "noise(here, 5, gone)",
                                   "setMood(gone, 'boldness', 1)",
                                   "setNeed(gone, 'hunger', 1)",
                                   "need(gone, 'hunger')",
                                   "doing(gone)",
                                   "knows(dog, gone)",
                                   "setTeam(gone, 1)",
                                   "feel(dog, gone, 'fear')",
                                   "setInput(gone, 'fear', 1)",
                                   "teach(gone, 'rest')",
                                   "anims(gone, {})",
                                   "position(gone)",
                                   "fear(gone)",
                                   "setHome(gone, here)",
                                   "follow(dog, 1000000)",
                                   "doing(-1)"}) {
        EXPECT_THAT(lua.error("ai." + call),
                    AllOf(HasSubstr("ai." + call.substr(0, call.find('('))), HasSubstr("removed")));
    }
    EXPECT_TRUE(holds("not ai.has(gone) and #ai.list() == 1"));
    lua.tick(30);
    EXPECT_EQ(creatures.ai().agents().size(), 2U);
    EXPECT_NE(lua.value("ai.doing(dog)").text(), "order_follow");
}

TEST_F(ScriptedCreatures, AHookMayRemoveThoseWhoseEventsAreStillToCome) {
    ASSERT_EQ(run(R"(
        for x = 1, 5 do ai.spawn("sheep", Vec(x * 2, 0, 0)) end
        hook.Add("Heard", "cull", function(event)
            assert(ai.has(event.who))
            for _, sheep in ipairs(ai.list()) do ai.remove(sheep) end
        end)
        ai.noise(Vec(0, 0, 0))
    )"),
              "");
    lua.tick(3);
    EXPECT_TRUE(holds("#seen.Heard == 1 and #ai.list() == 0"));
}

TEST_F(ScriptedCreatures, MistakesAndExcessesAreNamed) {
    ASSERT_EQ(run("here = Vec(0, 0, 0) sheep = ai.spawn('sheep', here) box = physics.box{}"), "");
    lua.tick();
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"ai.spawn('shep', here)", "did you mean 'sheep'"},
        {"ai.spawn('sheep', Vec(200, 0, 0))", "no navmesh within 10 m"},
        {"ai.goTo(sheep, Vec(0/0, 0, 0))", "ai.goTo"},
        {"ai.goTo(sheep, Vec(1e9, 0, 0))", "100 km"},
        {"ai.goTo(box, here)", "has no mind"},
        {"ai.goTo(ai.player(), here)", "the player"},
        {"ai.follow(sheep, sheep)", "itself"},
        {"ai.need(sheep, 'love')", "hunger, thirst, tiredness"},
        {"ai.setMood(sheep, 'bold', 1)", "boldness"},
        {"ai.setInput(sheep, 'night', 1)", "night"},
        {"ai.teach(sheep, 'flea')", "did you mean 'flee'"},
        {"ai.actor(5, here)", "1000000"},
        {"ai.anims(box, {})", "not a model"},
        {"ai.defineSpecies{id = 'elk', runSpeed = -1}", "the species 'elk': runSpeed must be above 0"},
        {"models.play(ai.spawn('cow', Vec(0, 0, 0)), 'run')", "ai.perform"},
        {"ai.remove({})", "not a table"},
        {"ai.defineSpecies{runSpeed = 1}", "id"},
        {"ai.defineSpecies{id = 'elk', fears = print}", "fears"},
        {"nav.build{cell = 0.02}", "too much to bake"},
        {"nav.build{radius = 8, cell = 0.2}", "agentRadius"},
        {"nav.obstacle{pos = here, size = Vec(1e4, 1, 1)}", "200 m"},
        {"nav.remove(7)", "removed"},
        {"for _ = 1, 999 do nav.remove(nav.obstacle{pos = here}) nav.ready() end", "too often"},
        {"for _ = 1, 999 do nav.obstacle{pos = here} end", "at most 500"},
        {"for id = 1e6, 2e6 do ai.actor(id, here) end", "at most 256"},
        {"for _ = 1, 999 do ai.addPlace('water', here) end", "at most 256"},
        {"for _ = 1, 1001 do ai.spawn('sheep', Vec(9, 0, 9)) end", "at most 1000"},
    };
    for (const auto& [call, cause] : mistakes) {
        EXPECT_THAT(lua.error(call), HasSubstr(cause)) << call;
    }
    EXPECT_EQ(creatures.ai().species("elk"), nullptr);
}

TEST_F(ScriptedCreatures, ARunawayLosesItsCreatures) {
    ASSERT_EQ(run("here = Vec(0, 0, 0) ai.spawn('sheep', here) box = physics.box{}"), "");
    lua.tick();
    const std::size_t agents = creatures.ai().agents().size();
    const std::size_t things = world.things().all().size();
    ASSERT_EQ(lua.error(R"(timer.Simple(0, function()
        ai.spawn('sheep', here) ai.add(box) ai.actor(1e6, here) place = ai.addPlace('water', here)
        obstacle = nav.obstacle{pos = here}
        while true do end end))"),
              "");
    lua.tick();
    EXPECT_THAT(lua.errors(), HasSubstr("is stopped"));
    EXPECT_EQ(creatures.ai().agents().size(), agents);
    EXPECT_EQ(world.things().all().size(), things);
    EXPECT_THAT(lua.error("nav.remove(obstacle)"), HasSubstr("may have been removed"));
    EXPECT_THAT(lua.error("ai.removePlace(place)"), HasSubstr("may have been removed"));
    lua.unload();
}

} // namespace
} // namespace kke::test
