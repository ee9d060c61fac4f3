#include "Scripted.h"

#include <kke/script/detail/CreaturesModule.h>
#include <kke/script/detail/ModelsModule.h>
#include <kke/script/detail/PhysicsModule.h>
#include <kke/script/detail/TriggerModule.h>
#include <kke/world/Player.h>

namespace kke {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kPasture = "physics.box{pos = Vec(0, -0.5, 0), size = Vec(60, 1, 60), static = true}";

/// It stands across X = 0, from Z = -6 to 6.
constexpr const char* kWall = "wall = physics.box{pos = Vec(0, 1, 0), size = Vec(0.4, 2, 12), static = true}";

/// `seen.Scared` lists the tables of that event, and so on.
constexpr const char* kListener = R"(
    seen = {}
    for _, name in ipairs{"Spotted", "LostSight", "Heard", "Scared", "Calmed", "Attacks", "Arrived", "StartsDoing",
                          "GaveUp"} do
        seen[name] = {}
        hook.Add(name, "test", function(event) table.insert(seen[name], event) end)
    end
    function apart(a, b) return (ai.position(a) - (type(b) == "number" and ai.position(b) or b)):length() end
)";

/// A level script with a floor, and a player who stands in its corner.
struct Meadow {
    explicit Meadow(int threads = 1) : workers(threads) {
        lua.add(script::physicsModule(lua.host, world, player));
        lua.add(script::modelsModule(lua.host, world, catalog));
        lua.add(script::triggerModule(lua.host, world));
        lua.add(script::aiModule(lua.host, creatures, log));
        lua.add(script::navModule(lua.host, creatures.navigation(), 3));
        lua.step = [this] {
            creatures.tick();
            EXPECT_TRUE(world.step());
        };
        EXPECT_EQ(lua.run(kPasture, "level.lua"), "");
    }

    std::string run(const std::string& source) { return lua.run(kListener + source); }
    bool holds(const std::string& expression) { return lua.value(expression).flag(); }
    float number(const std::string& expression) { return lua.value(expression).number(); }
    Vec3 point(const std::string& expression) { return lua.value(expression).vec(); }

    /// False when it has not come true in time.
    bool waitFor(const std::string& expression, int seconds) {
        for (int tick = 0; tick < seconds * kTicksPerSecond && !holds(expression); tick += 5) {
            lua.tick(5);
        }
        return holds(expression);
    }

    [[nodiscard]] std::uint64_t hash() const {
        StateHash sum;
        world.hashState(sum);
        creatures.hashState(sum);
        lua.host.hashState(sum);
        return sum.value();
    }

    Log log{{.print = false}};
    Workers workers;
    AssetCatalog catalog = AssetCatalog::open({}, log).value();
    World world{{.maxBodies = 4000, .maxContacts = 1024}};
    InputMap input;
    Player player = Player::create(world.physics(), PlayerControls(input), {.spawn = {{-28, 0, -28}}}).value();
    Creatures creatures{world, player, workers, log};
    test::Scripted lua;
};

class ScriptedCreatures : public testing::Test, protected Meadow {
protected:
    void TearDown() override { EXPECT_EQ(lua.errors(), ""); }
};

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
    EXPECT_TRUE(test::near(point("seen.Arrived[1].at"), {4, 0, 0}, 1));
    EXPECT_TRUE(test::near(point("physics.position(sheep)"), point("ai.position(sheep)"), 0.01f));
    EXPECT_NEAR(point("ai.position(sheep)").y, 0, 0.06f);
    EXPECT_TRUE(holds("seen.StartsDoing[1].action == 'order_moveto'"));
    EXPECT_TRUE(waitFor("ai.doing(sheep) == 'order_hold'", 1));
    ASSERT_EQ(lua.error("ai.free(sheep)"), "");
    EXPECT_TRUE(waitFor("not ai.doing(sheep):find('order')", 1));
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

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
    EXPECT_TRUE(test::near(point("ai.position(box)"), {-10, 0, 10}, 0.2f));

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
        trough = ai.place("water", Vec(6, 0, 0), 1)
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

TEST_F(ScriptedCreatures, TheNavmeshAnswersAndFollowsTheLevel) {
    ASSERT_EQ(run(std::string(kWall) + " a, b = Vec(-4, 0, 0), Vec(4, 0, 0) points, partial = nav.path(a, b)"), "");
    EXPECT_TRUE(holds("nav.ready() and #points > 2 and partial == false and math.abs(points[2].z) > 6"));
    EXPECT_TRUE(test::near(point("points[#points]"), {4, 0, 0}, 0.06f));
    EXPECT_TRUE(holds("nav.walkable(a, Vec(-4, 0, 20)) and not nav.walkable(a, b)"));
    EXPECT_TRUE(holds("nav.path(a, Vec(99, 0, 0)) == nil and select(2, nav.path(a, Vec(32, 0, 0)))"));
    EXPECT_TRUE(test::near(point("nav.move(a, Vec(4, 0, 2))"), {-0.7f, 0, 2}, 0.4f));
    EXPECT_TRUE(test::near(point("nav.nearest(Vec(33, 1, 0), 5)"), {29.4f, 0, 0}, 0.5f));
    EXPECT_TRUE(holds("nav.nearest(Vec(35, 0, 0)) == nil"));
    EXPECT_TRUE(holds("(nav.random(a, 3) - a):length() < 3.1 and nav.random(a, 3) ~= nav.random(a, 3)"));

    ASSERT_EQ(lua.error("physics.remove(wall)"), "");
    EXPECT_TRUE(holds("nav.walkable(a, b)"));
    ASSERT_EQ(lua.error("post = nav.obstacle{pos = Vec(0, 1, 0), radius = 1}"), "");
    EXPECT_TRUE(holds("nav.build{radius = 1, cell = 0.5, dynamic = false} > 0 and not nav.walkable(a, b)"));
    EXPECT_GT(glm::length(point("nav.nearest(Vec(0, 0, 0))")), 1.6f);
    ASSERT_EQ(lua.error(std::string(kWall) + " nav.remove(post)"), "");
    EXPECT_TRUE(holds("nav.walkable(a, b)")) << "it was told not to follow the level";
    ASSERT_EQ(lua.error("nav.obstacle{pos = Vec(0, 0, 0), size = Vec(70, 1, 1), yaw = 90}"), "");
    EXPECT_TRUE(holds("select(2, nav.path(a, b))"));

    lua.unload("level.lua");
    ASSERT_EQ(lua.run(""), "");
    EXPECT_TRUE(holds("not nav.ready() and nav.nearest(Vec(0, 0, 0)) == nil"));
    EXPECT_THAT(lua.error("nav.build()"), HasSubstr("nothing to walk on"));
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
        ai.place("grass", Vec(0, 0, 0))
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
        {"ai.defineSpecies{id = 'elk', runSpeed = -1}", "runSpeed must be above 0"},
        {"ai.defineSpecies{runSpeed = 1}", "id"},
        {"ai.defineSpecies{id = 'elk', fears = print}", "fears"},
        {"nav.build{cell = 0.02}", "too much to bake"},
        {"nav.build{radius = 8, cell = 0.2}", "agentRadius"},
        {"nav.obstacle{pos = here, size = Vec(1e4, 1, 1)}", "200 m"},
        {"nav.remove(7)", "removed"},
        {"for _ = 1, 999 do nav.remove(nav.obstacle{pos = here}) nav.ready() end", "too often"},
        {"for _ = 1, 999 do nav.obstacle{pos = here} end", "at most 500"},
        {"for id = 1e6, 2e6 do ai.actor(id, here) end", "at most 256"},
        {"for _ = 1, 999 do ai.place('water', here) end", "at most 256"},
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
        ai.spawn('sheep', here) ai.add(box) ai.actor(1e6, here) place = ai.place('water', here)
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

TEST_F(ScriptedCreatures, AVeryWideFloorGetsCoarserCells) {
    ASSERT_EQ(lua.run("physics.box{pos = Vec(0, -0.5, 0), size = Vec(1000, 1, 1000), static = true}", "level.lua"), "");
    EXPECT_TRUE(holds("nav.walkable(Vec(-400, 0, 0), Vec(400, 0, 9))"));
    EXPECT_NEAR(creatures.navigation().mesh()->settings().cellSize, 1, 0.01f);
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
} // namespace kke
