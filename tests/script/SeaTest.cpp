// ocean and floating, and the player in the water and on deck.

#include "script/Scripted.h"

#include <kke/script/detail/FloatingModule.h>
#include <kke/script/detail/ModelsModule.h>
#include <kke/script/detail/OceanModule.h>
#include <kke/script/detail/PhysicsModule.h>
#include <kke/script/detail/PlayerModule.h>
#include <kke/script/detail/SceneModule.h>
#include <kke/script/detail/TriggerModule.h>
#include <kke/world/Player.h>
#include <kke/world/Sea.h>

namespace kke {
namespace {

using test::near;
using testing::HasSubstr;

constexpr const char* kSailing = R"(
    throttle, helm = 0, 0
    hook.Add("Think", "sail", function() floating.push(boat, throttle) floating.steer(boat, helm) end)
)";

struct Coast {
    Coast() {
        folder.write("scenes/quay.scene.yaml",
                     "format: kke.scene\nversion: 1\nground: {size: [40, 20]}\nobjects: []\n");
        world.watch(&player);
        lua.add(script::playerModule(lua.host, player, catalog));
        lua.add(script::physicsModule(lua.host, world, player));
        lua.add(script::triggerModule(lua.host, world));
        lua.add(script::modelsModule(lua.host, world, catalog));
        lua.add(script::sceneModule(lua.host, world, {catalog, workers, log, folder.path()}));
        lua.add(script::oceanModule(lua.host, world, avatars));
        lua.add(script::floatingModule(lua.host, world, catalog));
        lua.step = [this] {
            EXPECT_EQ(test::errorOf(world.step()), "");
            Actions actions;
            if (goal) {
                player.walkTowards(*goal, actions);
            }
            player.tick(actions);
        };
    }

    test::TempDirectory folder;
    Log log{{.print = false}};
    Workers workers{1};
    AssetCatalog catalog = AssetCatalog::open({}, log).value();
    InputMap input;
    World world;
    Player player = Player::create(world.physics(), PlayerControls(input), {.spawn = {{100, 0, -100}}}).value();
    std::optional<Vec3> goal;
    std::array<Avatar*, 1> avatars{&player};
    test::Scripted lua;
};

class LuaSea : public testing::Test, protected Coast {
protected:
    void TearDown() override { EXPECT_EQ(lua.errors(), ""); }

    void run(const std::string& source, int ticks = 0) {
        ASSERT_EQ(lua.run(source), "");
        lua.tick(ticks);
    }

    void then(const std::string& source, int ticks = 0) {
        ASSERT_EQ(lua.error(source), "");
        lua.tick(ticks);
    }

    float number(const std::string& expression) { return lua.value(expression).number(NAN); }
    Vec3 vec(const std::string& expression) { return lua.value(expression).vec(Vec3(NAN)); }
    bool holds(const std::string& expression) { return lua.value(expression).flag(false); }
};

TEST_F(LuaSea, SettingsAddUpAndAScriptTakesItsOwnAway) {
    run("ocean.set{height = 3, level = -2} ocean.set{windYaw = 10}", 30);
    const WaterSample water = OceanWaves({.height = 3, .windYaw = 10, .level = -2}).sample({4, 7}, 0.5);
    EXPECT_FLOAT_EQ(number("ocean.height(Vec(4, 99, 7))"), water.height);
    EXPECT_TRUE(near(vec("ocean.normal(Vec(4, 0, 7))"), water.normal));
    EXPECT_TRUE(near(vec("ocean.velocity(Vec(4, 0, 7))"), water.velocity));

    ASSERT_EQ(lua.run("ocean.set{height = 6} floating.boat{}", "storm.lua"), "");
    EXPECT_TRUE(holds("ocean.settings().height == 6 and ocean.settings().level == -2"));
    lua.unload("storm.lua");
    lua.tick();
    EXPECT_EQ(number("ocean.settings().height"), 3);
    EXPECT_EQ(world.sea().floaters().count(), 0U);
    lua.unload();
    EXPECT_FALSE(world.sea().ocean());
}

TEST_F(LuaSea, BodiesSplashOnceAndFloatOrSinkByTheirDensity) {
    run(R"(ocean.set{height = 0, level = 1}
        cork = physics.box{pos = Vec(0, 3, 0), size = Vec(2, 1, 2), density = 205}
        stone = physics.sphere{pos = Vec(5, 6, 0), density = 2500}
        splashes = {}
        hook.Add("Splash", "count", function(it) if not it.player then table.insert(splashes, it) end end))",
        600);
    EXPECT_NEAR(vec("physics.position(cork)").y, 1.3f, 0.01f);
    EXPECT_LT(vec("physics.position(stone)").y, -10);
    EXPECT_TRUE(holds("#splashes == 2 and splashes[1].thing == cork and splashes[2].thing == stone"));
    EXPECT_TRUE(near(vec("splashes[2].pos"), {5, 1, 0}));
    then("ocean.remove()", 60);
    EXPECT_LT(vec("physics.position(cork)").y, -2);
}

TEST_F(LuaSea, ABoatSailsAtItsSpeedAndCarriesThePlayerCargoAndFittings) {
    run(std::string(R"(ocean.set{}
        boat = floating.boat{size = Vec(4, 2, 12), speed = 6, turnRate = 20}
        lamp = models.spawn("crate", {parent = boat, pos = Vec(0, 5, 0)})
        cargo = physics.box{pos = Vec(0, 1.8, 3)}
        player.teleport(Vec(0, 1.8, -3))
        trigger.box{pos = Vec(0, 0, 40), size = 6, onEnter = function(it) passed = passed or it.thing end})") +
            kSailing,
        120);
    then("throttle = 1", 900);
    EXPECT_NEAR(number("floating.state(boat).speed"), 6, 0.3f);
    EXPECT_NEAR(vec("physics.velocity(boat)").z, 6, 0.3f);
    EXPECT_TRUE(holds("passed == boat"));
    then("helm = 1", 300);
    EXPECT_NEAR(number("floating.state(boat).yaw"), -90, 5);
    EXPECT_NEAR(vec("physics.spin(boat)").y, -20, 1);
    const auto aboard = [&](const std::string& what, const std::string& own) {
        return near(vec(what), vec("physics.position(boat) + physics.direction(boat, " + own + ")"), 0.4f);
    };
    EXPECT_TRUE(aboard("player.position()", "Vec(0, 1, -3)"));
    EXPECT_TRUE(aboard("physics.position(cargo)", "Vec(0, 1.25, 3)"));
    EXPECT_TRUE(aboard("models.position(lamp)", "Vec(0, 5, 0)"));
    EXPECT_FALSE(world.sea().wakes().empty());
}

TEST_F(LuaSea, PhysicsPushesMovesAndRemovesAFloater) {
    run("ocean.set{height = 0} raft = floating.flotsam{model = 'flotsam_raft', density = 300}", 120);
    then("physics.impulse(raft, Vec(physics.info(raft).mass * 2, 0, 0))", 1);
    EXPECT_NEAR(vec("physics.velocity(raft)").x, 2, 0.1f);
    then("physics.setVelocity(raft, Vec(0, 0, 0)) physics.teleport(raft, Vec(3, 2, 50), 90)", 400);
    EXPECT_TRUE(near(vec("physics.position(raft)"), {3, 0, 50}, 0.2f));
    EXPECT_NEAR(number("floating.state(raft).submerged"), 300 / kSeaDensity, 0.01f);
    then("physics.setSpin(raft, Vec(0, 60, 0)) physics.force(raft, Vec(0, 0, 60 * physics.info(raft).mass))", 10);
    EXPECT_NEAR(number("floating.state(raft).yaw"), 99, 2);
    EXPECT_NEAR(vec("physics.velocity(raft)").z, 0.95f, 0.1f);
    then("physics.setMotion(raft, 'static') other = floating.flotsam{} physics.remove(other)", 1);
    EXPECT_EQ(world.sea().floaters().count(), 0U);
    EXPECT_THAT(lua.error("floating.state(raft)"), HasSubstr("not a boat or flotsam"));
}

TEST_F(LuaSea, ABoatMeetsScenesStaticBodiesAndFlotsamAndSinksWhenFull) {
    run(std::string(R"(ocean.set{height = 0, level = -0.2}
        scene.load("quay", Vec(0, 0, 30))
        boat = floating.boat{}
        barrel = floating.flotsam{pos = Vec(0.8, 0, 8)}
        met = {}
        hook.Add("FloatingContact", "log", function(it) if it.a == boat then met[it.b or "land"] = it.speed end end))") +
        kSailing);
    then("throttle = 1", 600);
    EXPECT_TRUE(holds("met[barrel] > 1 and met.land > 2 and floating.state(boat).aground"));
    EXPECT_NEAR(vec("physics.position(boat)").z, 17.5f, 0.7f);

    then("physics.teleport(boat, Vec(50, 0, 0), 0) physics.box{pos = Vec(50, 0, 22), size = Vec(30, 6, 4), static = "
         "true}",
         600);
    EXPECT_NEAR(vec("physics.position(boat)").z, 17.5f, 1);

    then("throttle = 0 physics.teleport(boat, Vec(80, 0, 0), 0) floating.setWater(boat, 0.8)", 600);
    EXPECT_NEAR(number("floating.state(boat).submerged"), (470 + 0.8f * 555) / kSeaDensity, 0.01f);
    then("floating.setWater(boat, 2)", 1200);
    EXPECT_NEAR(vec("physics.position(boat)").y, -29.7f, 0.1f);
    EXPECT_NEAR(number("floating.state(boat).water"), 2, 1e-3f);
}

TEST_F(LuaSea, APlayerWhoFallsInSwimsAndClimbsAboard) {
    run(R"(ocean.set{height = 2}
        boat = floating.boat{size = Vec(4, 1.2, 8)}
        player.teleport(Vec(10, 8, 0))
        splashes = 0
        hook.Add("Splash", "count", function(it) splashes = splashes + (it.player and 1 or 0) end))",
        240);
    for (int look = 0; look < 30; ++look) {
        lua.tick(15);
        ASSERT_TRUE(holds("player.swimming()"));
        ASSERT_NEAR(number("ocean.height(player.position()) - player.position().y"), 1.3f, 0.3f);
    }
    EXPECT_EQ(number("splashes"), 1);
    for (int look = 0; look < 40; ++look) {
        goal = vec("physics.position(boat)");
        lua.tick(12);
    }
    EXPECT_TRUE(holds("player.grounded() and not player.swimming()"));
    EXPECT_TRUE(near(player.position(), *goal + kUp * 0.6f, 0.6f));
}

TEST_F(LuaSea, APlayerWadesInOffABeachAndOutAgain) {
    run(R"(ocean.set{height = 0.3}
        physics.box{pos = Vec(0, -1, 0), size = Vec(20, 2, 60), rotation = Vec(12, 0, 0), static = true}
        player.teleport(Vec(0, 1.2, -5)))");
    goal = Vec3(0, 0, 14);
    lua.tick(600);
    EXPECT_TRUE(player.swimming());
    EXPECT_TRUE(near(player.position(), {0, -1.3f, 14}, 0.5f));
    goal = Vec3(0, 0, -5);
    lua.tick(600);
    EXPECT_TRUE(player.grounded());
    EXPECT_NEAR(player.position().z, -5, 0.5f);
}

TEST_F(LuaSea, MistakesAreExplained) {
    run("");
    EXPECT_THAT(lua.error("floating.boat{}"), HasSubstr("ocean.set"));
    EXPECT_THAT(lua.error("ocean.height(Vec(0, 0, 0))"), HasSubstr("ocean.set"));
    EXPECT_THAT(lua.error("ocean.set{height = 20}"), HasSubstr("height"));
    then("ocean.set{} plank = floating.flotsam{}");
    EXPECT_THAT(lua.error("floating.push(plank, 1)"), HasSubstr("physics.force"));
    EXPECT_THAT(lua.error("floating.boat{model = 'flotsam_raf'}"), HasSubstr("flotsam_raft"));
    EXPECT_THAT(lua.error("floating.boat{body = 'mesh'}"), HasSubstr("need a model"));
    EXPECT_THAT(lua.error("floating.boat{size = 900}"), HasSubstr("size"));
    EXPECT_THAT(lua.error("floating.boat{pos = Vec(5e6, 0, 0)}"), HasSubstr("position"));
    EXPECT_EQ(world.sea().floaters().count(), 1U);
    EXPECT_THAT(lua.error("for i = 1, 200 do floating.flotsam{} end"), HasSubstr("at most 200 floaters"));
    then("physics.remove(plank) floating.flotsam{}");
}

TEST(LuaSeaHash, RepeatsAndFeelsTheWaves) {
    const auto play = [](const std::string& height) {
        Coast coast;
        EXPECT_EQ(coast.lua.run("ocean.set{height = " + height + "} floating.boat{} physics.box{}"), "");
        coast.lua.tick(60);
        StateHash hash;
        coast.world.hashState(hash);
        coast.lua.host.hashState(hash);
        return hash.value();
    };
    EXPECT_EQ(play("1"), play("1"));
    EXPECT_NE(play("1"), play("1.01"));
}

} // namespace
} // namespace kke
