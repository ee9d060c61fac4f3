// physics, trigger, models, light, scene and mood.

#include "script/Scripted.h"
#include "support/StillAvatar.h"

#include <kke/core/Random.h>
#include <kke/physics/Locomotion.h>
#include <kke/script/detail/LightModule.h>
#include <kke/script/detail/ModelsModule.h>
#include <kke/script/detail/MoodModule.h>
#include <kke/script/detail/PhysicsModule.h>
#include <kke/script/detail/SceneModule.h>
#include <kke/script/detail/TriggerModule.h>

namespace kke {
namespace {

using test::near;
using testing::HasSubstr;

constexpr const char* kFloor = "floor = physics.box{pos = Vec(0, -0.5, 0), size = Vec(60, 1, 60), static = true}\n";

constexpr const char* kYard = R"({"format": "kke.scene", "version": 1, "mood": "dusk", "ground": {"size": [30, 30]},
    "spawn": {"position": [1, 0, 2], "facing": [1, 0]},
    "objects": [{"asset": "crate", "name": "door", "position": [0, 0, 5], "scale": 2, "collision": "box"},
                {"asset": "crate", "position": [0, 0, -5], "scale": 2},
                {"asset": "nonesuch", "position": [9, 0, 9]},
                {"asset": "football", "tags": ["coin"], "collision": "none", "grid": {"count": [3, 1], "step": [2, 0]}}]})";

struct Stage {
    Stage() {
        folder.write("scenes/yard.scene.json", kYard);
        folder.write("scenes/broken.scene.yaml", "format: kke.scene\nversion: 1\nobjects: [{yaw: 1}]\n");
        folder.write("moods/mine.yaml", "exposure: 3\n");
        world.watch(&avatar);
        lua.add(script::physicsModule(lua.host, world, avatar));
        lua.add(script::triggerModule(lua.host, world));
        lua.add(script::modelsModule(lua.host, world, catalog));
        lua.add(script::lightModule(lua.host, world));
        lua.add(script::sceneModule(lua.host, world, {catalog, workers, log, folder.path()}));
        lua.add(script::moodModule(lua.host, world, log, folder.path()));
        lua.step = [this] { EXPECT_EQ(test::errorOf(world.step()), ""); };
    }

    const Thing& thing(const std::string& id) {
        return *world.things().find({static_cast<std::uint32_t>(lua.value(id).integer())});
    }

    test::TempDirectory folder;
    Log log{{.print = false}};
    Workers workers{1};
    AssetCatalog catalog = AssetCatalog::open({}, log).value();
    test::StillAvatar avatar;
    World world;
    test::Scripted lua;
};

class LuaThings : public testing::Test, protected Stage {
protected:
    void TearDown() override { EXPECT_EQ(lua.errors(), ""); }

    void run(const std::string& source, int ticks = 0) {
        ASSERT_EQ(lua.run(kFloor + source), "");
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

TEST_F(LuaThings, BodiesHaveTheirDefaultsAndFall) {
    run("box = physics.box{} ball = physics.sphere{pos = Vec(3, 2, 0), color = Vec(1, 0.5, 0), look = 'metal'}");
    EXPECT_EQ(vec("physics.position(box)"), Vec3(0, 2, 0));
    EXPECT_NEAR(number("physics.info(box).mass"), 62.5f, 0.01f);
    EXPECT_TRUE(near(thing("box").look.color, Vec3(0.6038f)));
    EXPECT_TRUE(near(thing("ball").look.color, {1, 0.2140f, 0}));
    EXPECT_EQ(thing("ball").look.pattern, LookPattern::Metal);
    lua.tick(120);
    EXPECT_TRUE(near(vec("physics.position(ball)"), {3, 0.25f, 0}, 0.02f));
    then("physics.impulse(box, Vec(0, 125, 0)) physics.setColor(box, '#ff0000') physics.remove(ball)");
    EXPECT_TRUE(near(vec("physics.velocity(box)"), {0, 2, 0}, 0.01f));
    EXPECT_TRUE(near(vec("physics.info(box).color"), {1, 0, 0}));
    EXPECT_TRUE(holds("physics.count() == 2 and physics.exists(box) and not physics.exists(ball)"));
}

TEST_F(LuaThings, ARotationReadsBackAsItWasSet) {
    run("box = physics.box{rotation = 90, static = true}");
    EXPECT_TRUE(near(vec("physics.direction(box)"), {1, 0, 0}));
    Random random(5);
    for (int i = 0; i < 100; ++i) {
        const Vec3 angles{random.range(-85, 85), random.range(-179, 179), random.range(-179, 179)};
        then(formatText("physics.setRotation(box, Vec({}, {}, {}))", angles.x, angles.y, angles.z));
        ASSERT_TRUE(near(vec("physics.rotation(box)"), angles, 0.02f));
    }
    then("physics.setRotation(box, Vec(90, 30, 0))");
    EXPECT_TRUE(near(vec("physics.rotation(box)"), {90, 30, 0}, 0.1f));
}

TEST_F(LuaThings, KinematicBodiesSpinAndCarry) {
    run(R"(wheel = physics.box{pos = Vec(9, 3, 0), kinematic = true, spin = Vec(0, 30, 0)}
           lift = physics.box{pos = Vec(0, 0.5, 0), size = Vec(3, 1, 3), static = true}
           cargo = physics.box{pos = Vec(0, 1.25, 0)}
           hook.Add('Think', 'lift', function(dt) physics.move(lift, physics.position(lift) + Vec(0.5, 1, 0) * dt) end))",
        120);
    EXPECT_NEAR(number("physics.rotation(wheel).y"), 60, 0.1f);
    EXPECT_TRUE(near(vec("physics.position(cargo)"), {1, 3.25f, 0}, 0.06f));
    then("physics.setMotion(wheel, 'dynamic')", 120);
    EXPECT_NEAR(number("physics.position(wheel).y"), 0.25f, 0.02f);
}

TEST_F(LuaThings, RaysOverlapsAndThePointerFindBodies) {
    run("a = physics.sphere{pos = Vec(0, 1, 5), radius = 1, static = true, material = 7}"
        "b = physics.box{pos = Vec(3, 0.5, 5), size = 1}"
        "hit = physics.raycast(Vec(0, 1, 0), Vec(0, 0, 9))");
    EXPECT_TRUE(holds("hit.body == a and hit.material == 7 and math.abs(hit.distance - 4) < 0.001"));
    EXPECT_TRUE(near(vec("hit.normal"), {0, 0, -1}));
    EXPECT_TRUE(holds("physics.raycast(Vec(0, 1, 0), Vec(0, 0, 1), 3) == nil"));
    EXPECT_TRUE(holds("physics.raycast(Vec(0, 1, 5), Vec(0, -1, 0), 3, a).body == floor"));
    EXPECT_TRUE(
        holds("#physics.overlap(Vec(1, 1, 5), 2) == 1 and #physics.overlap(Vec(1, 1, 5), Vec(4, 1, 1), true) == 2"));

    avatar.view = {.position = {0, 1, 0}, .target = {0, 1, 5}};
    EXPECT_TRUE(holds("physics.pick().body == a"));
    lua.players[0].pictureSize = {800, 600};
    lua.players[0].pointer = avatar.view.project({3, 0.5f, 4.5f}, {800, 600}).value();
    lua.tick();
    EXPECT_TRUE(holds("physics.pick().body == b"));
    EXPECT_TRUE(near(vec("physics.pick().pos"), {3, 0.5f, 4.5f}, 0.01f));
    lua.players[0].pointer = {400, 0};
    lua.tick();
    EXPECT_TRUE(holds("physics.pick() == nil"));
}

TEST_F(LuaThings, ClearGlassAndHiddenBodiesDoNotStopSight) {
    for (const auto& [fields, stops] : {std::pair{"", true},
                                        {"glass = true", false},
                                        {"glass = true, cloudy = 0.8", true},
                                        {"visible = false", false}}) {
        run(formatText("physics.box{{pos = Vec(0, 1, 3), static = true, {}}}", fields));
        EXPECT_EQ(world.physics().castRay({{0, 1, 0}}).value().opaque, stops) << fields;
    }
}

TEST_F(LuaThings, JointsHoldAndMotorsDrive) {
    run(R"(door = physics.box{pos = Vec(1, 2, 0), size = Vec(2, 2, 0.1)}
           hinge = physics.joint{type = 'hinge', a = door, pos = Vec(0, 2, 0), min = -10, max = 80}
           physics.motor(hinge, 'position', 45)
           beam = physics.box{pos = Vec(9, 6, 0), static = true}
           bob = physics.sphere{pos = Vec(11, 6, 0)}
           rope = physics.joint{type = 'rope', a = bob, b = beam})",
        90);
    EXPECT_NEAR(number("physics.jointValue(hinge)"), 45, 0.5f);
    EXPECT_NEAR(number("physics.jointValue(rope)"), 2, 0.02f);
    EXPECT_EQ(thing("rope").tether->length, 2);
    then("physics.motor(hinge, 'velocity', 90, 5000)", 60);
    EXPECT_NEAR(number("physics.jointValue(hinge)"), 80, 1);
    then("physics.removeJoint(hinge) physics.remove(beam)", 120);
    EXPECT_LT(number("physics.position(bob).y + physics.position(door).y"), 1.4f);
    EXPECT_FALSE(holds("physics.exists(rope) or physics.exists(hinge)"));
    EXPECT_THAT(lua.error("physics.jointValue(rope)"), HasSubstr("physics.jointValue: no joint has the id"));
}

TEST_F(LuaThings, ContactsAreTheHardest32AndNeverThePlayers) {
    const Locomotion player = Locomotion::create(world.physics(), {0, 0, 9}, 0).value();
    avatar.capsule = player.body();
    run(R"(for i = 1, 40 do
               physics.sphere{pos = Vec(i - 20, 0.26, 0), velocity = Vec(0, -1 - i / 10, 0), material = i}
           end
           physics.sphere{pos = Vec(0, 1, 8.4), velocity = Vec(0, 0, 9), material = 99}
           heard = {}
           hook.Add('Contact', 'log', function(c) heard[#heard + 1] = c end))",
        2);
    EXPECT_EQ(number("#heard"), 32);
    EXPECT_TRUE(holds("heard[1].materialB == 40 and heard[32].materialB == 9 and heard[1].a == floor"));
    EXPECT_NEAR(number("heard[1].speed"), 5, 0.3f);
}

TEST_F(LuaThings, AContactIsNotToldOfABodyThatAnEarlierOneRemoved) {
    run(R"(physics.box{pos = Vec(0, 1, 0), size = 2, static = true}
           ball = physics.sphere{pos = Vec(1.26, 0.26, 0), velocity = Vec(-2, -2, 0)}
           hook.Add('Contact', 'burst', function(c) physics.remove(c.b) end))",
        5);
    EXPECT_FALSE(holds("physics.exists(ball)"));
}

TEST_F(LuaThings, TriggersCallBackAndFilter) {
    run(R"(told = ''
           local function tell(word) return function(e) told = told .. word .. (e.player and 'P ' or 'T ') end end
           goal = trigger.box{size = 4, only = 'ball', onEnter = tell('in'), onLeave = tell('out')}
           coin = trigger.sphere{pos = Vec(0, 1, 0), only = 'player', once = true, onEnter = tell('coin')}
           all = trigger.box{size = 4}
           hook.Add('TriggerLeave', 'log', function(e) if e.trigger == all then tell('left')(e) end end)
           ball = physics.sphere{pos = Vec(0, 3, 0), tags = {'ball'}}
           physics.box{pos = Vec(1, 3, 0)})",
        60);
    avatar.feet = Vec3(0);
    lua.tick(2);
    EXPECT_TRUE(
        holds("#trigger.inside(all) == 2 and #select(2, trigger.inside(all)) == 1 and not physics.exists(coin)"));
    avatar.feet = {9, 0, 0};
    then("physics.remove(ball)", 2);
    EXPECT_EQ(lua.value("told").text(), "inT coinP outT leftP leftT ");
}

TEST_F(LuaThings, ATriggerMayRemoveItselfAndGoesWithItsParent) {
    run(R"(calls = 0
           physics.box{} physics.box{pos = Vec(1, 2, 0)}
           trigger.box{pos = Vec(0, 2, 0), size = 3, onEnter = function(e) calls = calls + 1 trigger.remove(e.trigger) end}
           mine = physics.sphere{pos = Vec(9, 1, 0)}
           fuse = trigger.sphere{parent = mine, radius = 2, onEnter = function() calls = 100 end})",
        30);
    EXPECT_EQ(number("calls"), 1);
    then("physics.remove(mine)");
    EXPECT_THAT(lua.error("trigger.inside(fuse)"), HasSubstr("may have been removed"));
}

TEST_F(LuaThings, ATriggerThatAHookRemovesCallsNothingMore) {
    run(R"(physics.box{}
           trigger.box{size = 9, onEnter = function() entered = true end}
           hook.Add('TriggerEnter', 1, function(e) heard = true trigger.remove(e.trigger) end))",
        2);
    EXPECT_TRUE(holds("heard and not entered"));
}

TEST_F(LuaThings, ACallThatRunsIntoAQuotaLosesWhatItMade) {
    run("");
    const std::size_t bodies = world.physics().bodyCount();
    for (const auto& [making, stops] : {std::pair{"physics.box{}", true},
                                        {"trigger.box{size = 100}", true},
                                        {"models.spawn('crate')", true},
                                        {"physics.joint{type = 'ball', a = physics.sphere{}}", true},
                                        {"light.point{}", false},
                                        {"scene.load('yard')", false}}) {
        SCOPED_TRACE(making);
        lua.run(formatText("hook.Add('Think', 1, function() while true do {} end end)", making), "bad.lua");
        lua.tick(2);
        EXPECT_THAT(lua.errors(), HasSubstr("at most"));
        EXPECT_EQ(lua.errors().contains("bad.lua is stopped"), stops);
        EXPECT_EQ(world.things().all().size(), 1U);
        EXPECT_EQ(world.physics().bodyCount(), bodies);
        lua.unload("bad.lua");
    }
}

TEST_F(LuaThings, ModelsMoveAttachAndTakeBodiesThatFit) {
    run(R"(crate = models.load('crate')
           size = models.bounds(crate).size
           loose = models.spawn(crate, {pos = Vec(1, 0, 0), yaw = 30, scale = 2, tint = Vec(1, 0, 0)})
           carrier = physics.box{pos = Vec(5, 3, 0), size = size, visible = false}
           skin = models.spawn(crate)
           models.attach(skin, carrier)
           solids = {}
           for i, fit in ipairs{'box', 'hull', 'mesh'} do
               solids[i] = models.spawn(crate, {pos = Vec(-4 * i, 1, 0), scale = 2, body = fit})
           end
           models.move(loose, Vec(2, 0, 0)))",
        120);
    EXPECT_EQ(vec("models.position(loose)"), Vec3(2, 0, 0));
    EXPECT_NEAR(number("physics.rotation(loose).y"), 30, 0.01f);
    const float foot = number("models.bounds(crate).min.y");
    EXPECT_NEAR(number("models.position(skin).y"), -foot, 0.02f);
    EXPECT_NEAR(number("models.position(solids[1]).y"), -2 * foot, 0.02f);
    EXPECT_NEAR(number("models.position(solids[2]).y"), -2 * foot, 0.03f);
    EXPECT_EQ(number("models.position(solids[3]).y"), 1);
    EXPECT_NEAR(number("physics.raycast(Vec(-4, 9, 0), Vec(0, -1, 0)).pos.y"), 2 * number("size.y"), 0.02f);
    then("models.visible(loose, false) physics.remove(carrier)");
    EXPECT_FALSE(holds("models.visible(loose) or physics.exists(skin) or models.exists('unicorn')"));
}

TEST_F(LuaThings, ClipsAdvanceInTheTickAndTellOfTheirMarks) {
    run(R"(cat = models.spawn('cat')
           length = models.play(cat, 'walk', true, 2)
           models.event(cat, 'walk', 0, 'start') models.event(cat, 'walk', 99, 'end')
           told = {start = 0, ['end'] = 0}
           hook.Add('AnimEvent', 'count', function(e) assert(e.instance == cat) told[e.name] = told[e.name] + 1 end)
           hook.Add('Think', 'again', function() if not once then models.play(cat, 'walk', true, 2) end end))");
    const auto ticks = static_cast<int>(number("length") * kTicksPerSecond * 3.5f / 2);
    lua.tick(ticks);
    EXPECT_NEAR(thing("cat").look.playing.time, 2.0 * ticks / kTicksPerSecond, 1e-6);
    EXPECT_TRUE(holds("told.start == 4 and told['end'] == 3"));
    then("once = true models.play(cat, 'walk', false)", 4 * ticks);
    EXPECT_TRUE(holds("told.start == 5 and told['end'] == 4"));
    EXPECT_THAT(lua.error("models.play(cat, 'fly')"), HasSubstr("no clip called 'fly'; it has"));
}

TEST_F(LuaThings, LightsChangeAndThereAreSixteenInAll) {
    run("lamp = light.point{pos = Vec(0, 3, 0), intensity = 4} light.set(lamp, {color = Vec(1, 0, 0)})"
        "light.move(lamp, Vec(1, 3, 0))");
    const ThingLight lamp = thing("lamp").light.value();
    EXPECT_TRUE(lamp.intensity == 4 && lamp.range == 10 && near(lamp.color, {1, 0, 0}));
    EXPECT_EQ(vec("physics.position(lamp)"), Vec3(1, 3, 0));
    EXPECT_THAT(lua.error("for i = 1, 16 do light.point{} end", "other.lua"), HasSubstr("at most 16 lights in all"));
    then("light.remove(lamp)");
    EXPECT_EQ(number("light.count()"), 15);
}

TEST_F(LuaThings, ScenesLoadAndTheirNamedObjectsCanBeChanged) {
    run("yard, missing = scene.load('yard', Vec(0, 10, 0)) door = scene.find('door') at, yaw = scene.spawnPoint(yard)");
    EXPECT_EQ(lua.value("table.concat(scene.list(), ' ')").text().substr(0, 11), "broken farm");
    EXPECT_TRUE(holds("missing == 1 and yaw == 90 and #scene.all('coin') == 3 and scene.find('cellar') == nil"));
    EXPECT_TRUE(holds(
        "scene.name(door) == 'door' and scene.hasTag(scene.all('coin')[1], 'coin') and not scene.hasTag(nil, 'coin')"));
    EXPECT_EQ(vec("at"), Vec3(1, 10, 2));
    EXPECT_EQ(lua.value("mood.current()").text(), "dusk");
    EXPECT_TRUE(holds("physics.raycast(Vec(0, 10.5, 0), Vec(0, 0, 1)).body == door"));

    then("models.move(door, Vec(0, 14, 5)) models.remove(scene.all('coin')[2])", 1);
    EXPECT_TRUE(holds("physics.raycast(Vec(0, 10.5, 0), Vec(0, 0, 1)) == nil and #scene.all('coin') == 2"));
    then("wall = physics.raycast(Vec(0, 10.5, 0), Vec(0, 0, -1)).body");
    EXPECT_TRUE(holds("physics.position(wall).y == 10 and not physics.info(wall).changeable"));
    EXPECT_THAT(lua.error("physics.remove(wall)"), HasSubstr("not made by a script"));

    then("scene.unload(yard)");
    EXPECT_FALSE(holds("physics.exists(wall) or physics.exists(door)"));
    EXPECT_EQ(world.physics().bodyCount(), 1U);
}

TEST_F(LuaThings, AMoodGoesBackWhenItsScriptDoes) {
    run("assert(mood.set('night')) ok, why = mood.set('nihgt')");
    EXPECT_TRUE(holds("ok == false and not mood.set('../moods/mine') and #mood.list() > 10"));
    EXPECT_THAT(lua.value("why").text(), HasSubstr("did you mean 'night'"));
    ASSERT_EQ(lua.run("assert(mood.set('mine'))", "weather.lua"), "");
    EXPECT_EQ(world.mood().mood->exposure, 3);
    lua.unload("weather.lua");
    EXPECT_EQ(lua.value("mood.current()").text(), "night");
    lua.unload();
    EXPECT_EQ(world.mood().name, "");
}

TEST_F(LuaThings, BadCallsNameTheFunctionAndTheCauseAndLeaveNothing) {
    run("box = physics.box{} gone = physics.box{} physics.remove(gone) crate = models.spawn('crate')");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"physics.box{size = 'big'}", "size must be a Vec or a number"},
        {"physics.box{size = Vec(1, 0, 1)}", "size must be from 0.001"},
        {"physics.box{size = 5000}", "dynamic body"},
        {"physics.box{pos = Vec(0 / 0, 0, 0)}", "finite"},
        {"physics.box{pos = Vec(1e30, 0, 0)}", "position must be within"},
        {"physics.box{colour = Vec(1, 0, 0)}", "did you mean 'color'"},
        {"physics.box{position = Vec(1, 0, 0)}", "did you mean 'pos'"},
        {"physics.box{mass = 3}", "no field 'mass'; the choices are pos, size, rotation"},
        {"physics.box{parent = box}", "add solid = false"},
        {"physics.sphere{solid = false, bounce = 1}", "bounce is for a body"},
        {"physics.box{material = 'Cheese'}", "the materials are Default, Stone"},
        {"models.spawn('crate', {yaw = 1, rotation = 2})", "not both"},
        {"physics.box{color = Vec(255, 128, 0)}", "from 0 to 1"},
        {"physics.box{color = '#12345z'}", "like '#ff8800'"},
        {"physics.box{look = 'brick'}", "did you mean 'bricks'"},
        {"physics.box{static = true, kinematic = true}", "both static and kinematic"},
        {"physics.box{name = ('x'):rep(999)}", "at most 100 bytes"},
        {"physics.sphere{radius = -1}", "radius must be"},
        {"physics.sphere{velocity = Vec(1e9, 0, 0)}", "velocity must be"},
        {"physics.position(gone)", "may have been removed"},
        {"physics.position(-1)", "nothing has the id -1"},
        {"physics.remove(nil)", "id is missing"},
        {"physics.setVelocity(floor, Vec(1, 0, 0))", "is static"},
        {"physics.impulse(crate, Vec(1, 0, 0))", "has no body"},
        {"physics.raycast(Vec(0, 1, 0), Vec(0, 0, 0))", "must point somewhere"},
        {"physics.joint{type = 'rope', a = box}", "give posB or b"},
        {"physics.joint{type = 'hinge', a = floor}", "must be dynamic"},
        {"physics.joint{type = 'hinge', a = box, min = 10}", "min must be"},
        {"physics.motor(box, 'off')", "no joint has the id"},
        {"trigger.box{parent = gone}", "may have been removed"},
        {"trigger.remove(box)", "not a trigger"},
        {"models.spawn('barel')", "did you mean 'barrel'"},
        {"models.spawn('crate', {scale = 0})", "scale must be"},
        {"models.spawn('crate', {static = true})", "add body"},
        {"models.spawn('crate', {body = 'box', parent = box})", "use a joint"},
        {"models.attach(crate, crate)", "itself"},
        {"models.play(box, 'walk')", "not a model"},
        {"light.set(box, {})", "not a light"},
        {"scene.load('../yard')", "no '..'"},
        {"scene.load('/yard')", "relative"},
        {"scene.load('yrd')", "did you mean 'yard'"},
        {"scene.load('broken')", "broken.scene.yaml:3"},
        {"scene.unload(7)", "no scene has the id 7"},
        {"scene.spawnPoint()", "no scene is loaded"},
        {"mood.set(3)", "must be a string"}};
    for (const auto& [call, cause] : cases) {
        const std::string function = call.substr(0, call.find_first_of("({"));
        EXPECT_THAT(lua.error(call), testing::AllOf(HasSubstr(function + ": "), HasSubstr(cause)));
    }
    EXPECT_EQ(world.things().all().size(), 3U);
    EXPECT_EQ(world.physics().bodyCount(), 2U);
}

TEST_F(LuaThings, EachScriptHasItsQuotas) {
    run("");
    for (const auto& [call, limit] : {std::pair{"last = physics.box{pos = Vec(i, 5, 0)}", "2000 bodies"},
                                      {"models.spawn('crate')", "2000 models"},
                                      {"physics.joint{type = 'ball', a = last}", "2000 joints"},
                                      {"trigger.box{}", "2000 triggers"},
                                      {"scene.load('yard')", "4 scenes"}}) {
        EXPECT_THAT(lua.error(formatText("for i = 1, 2001 do {} end", call)), HasSubstr(limit));
    }
    EXPECT_EQ(number("physics.count()"), 2000);
    EXPECT_EQ(lua.error("physics.box{}", "other.lua"), "");
    then("physics.remove(last) last = physics.box{} physics.joint{type = 'ball', a = last}");
}

TEST_F(LuaThings, MakingAndRemovingForEverIsStopped) {
    run("");
    EXPECT_THAT(lua.error("while true do physics.remove(physics.box{}) end"), HasSubstr("instructions"));
    EXPECT_THAT(lua.error("while true do scene.unload((scene.load('yard'))) end", "b.lua"), HasSubstr("instructions"));
}

constexpr const char* kBusy = R"(
    scene.load('yard') mood.set('night') physics.showHidden(true)
    local pole = physics.box{pos = Vec(0, 6, 0), static = true}
    local cat = models.spawn('cat') models.play(cat, 'walk')
    trigger.box{size = 3, onEnter = function(e) physics.impulse(e.thing, Vec(0, 50, 0)) end, only = 'ball'}
    light.point{parent = pole}
    for i = 1, 20 do
        local ball = physics.sphere{pos = Vec(math.random(), 2 + i, math.random()), tags = {'ball'}}
        if i % 4 == 0 then physics.joint{type = 'spring', a = ball, b = pole} end
    end
    hook.Add('Contact', 'paint', function(c) physics.setColor(c.b, Vec(math.random(), 0, 0)) end))";

TEST_F(LuaThings, AReloadRemovesAllThatTheScriptMadeAndNothingElse) {
    ASSERT_EQ(lua.run("shared.kept = physics.sphere{pos = Vec(20, 9, 0)}", "other.lua"), "");
    run(kBusy + std::string(" physics.joint{type = 'fixed', a = shared.kept}"), 30);
    ASSERT_EQ(lua.run(""), "");
    lua.tick(30);
    EXPECT_EQ(world.things().all().size(), 1U);
    EXPECT_EQ(world.physics().bodyCount(), 1U);
    EXPECT_LT(number("physics.position(shared.kept).y"), 8.5f) << "the joint has let go";
    EXPECT_TRUE(world.scenes().empty() && world.mood().name.empty() && !world.showsHidden());
}

TEST(LuaThingsRepeat, TheSameScriptGivesTheSameHashAndAnyChangeAnother) {
    const auto hashAfter = [](const std::string& extra) {
        Stage stage;
        EXPECT_EQ(stage.lua.run(kBusy + extra), "");
        stage.lua.tick(150);
        EXPECT_EQ(stage.lua.errors(), "");
        StateHash hash;
        stage.world.hashState(hash);
        return hash.value();
    };
    const std::uint64_t plain = hashAfter("");
    EXPECT_EQ(hashAfter(""), plain);
    for (const char* extra : {" models.move(cat, Vec(9, 0, 0))", " models.visible(cat, false)", " mood.set('dusk')"}) {
        EXPECT_NE(hashAfter(extra), plain) << extra;
    }
}

TEST_F(LuaThings, WhatIsNotSolidStopsNothingAndMayHaveAParent) {
    run(R"(ghost = physics.box{pos = Vec(0, 2, 0), size = 2, solid = false}
        ball = physics.sphere{pos = Vec(0, 5, 0), bounce = 0}
        halo = physics.sphere{parent = ball, radius = 1, solid = false})",
        120);
    EXPECT_EQ(world.physics().bodyCount(), 2U);
    EXPECT_EQ(vec("physics.position(ghost)"), Vec3(0, 2, 0));
    EXPECT_TRUE(near(vec("physics.position(halo)"), {0, 0.25f, 0}, 0.03f));
    avatar.view = {.position = {0.6f, 9, 0.1f}, .target = {0.6f, 0, 0}};
    EXPECT_TRUE(holds("physics.pick().body == floor"));
    then("physics.teleport(ghost, Vec(3, 1, 0)) physics.remove(ball)");
    EXPECT_EQ(vec("physics.position(ghost)"), Vec3(3, 1, 0));
    EXPECT_FALSE(holds("physics.exists(halo)"));
}

TEST_F(LuaThings, AMaterialMayBeNamedAndAModelTakesARotation) {
    run("box = physics.box{material = 'Wood'} barrel = models.spawn('barrel', {rotation = 90, body = 'box', material = "
        "'metal'})");
    EXPECT_EQ(number("physics.info(box).material"), 2);
    EXPECT_EQ(number("physics.info(barrel).material"), 3);
    EXPECT_TRUE(near(vec("physics.direction(barrel)"), {1, 0, 0}));
}

TEST_F(LuaThings, JoinedBodiesHitEachOtherOnlyWhenAskedTo) {
    for (const auto& [collide, height] : {std::pair{true, 1.25f}, {false, 0.25f}}) {
        run(formatText(R"(a = physics.box{{pos = Vec(0, 0.5, 0), size = 1, static = true}}
            b = physics.box{{pos = Vec(0, 2, 0)}}
            physics.joint{{type = "slider", a = b, b = a, collide = {}}})",
                       collide),
            120);
        EXPECT_NEAR(vec("physics.position(b)").y, height, 0.03f);
    }
}

TEST_F(LuaThings, AMisspeltFunctionIsNamedWithTheOneThatWasMeant) {
    run("assert(physics.shpere == nil)");
    EXPECT_THAT(lua.error("physics.shpere{}"),
                testing::EndsWith(":1: physics has no 'shpere'; did you mean 'sphere'?"));
    EXPECT_THAT(lua.error("light.banana()"), HasSubstr("light has no 'banana'; the choices are count, move, point"));
    EXPECT_THAT(lua.error("local mine = {} mine.shpere()"), HasSubstr("attempt to call a nil value"));
    EXPECT_THAT(lua.error("physics.box{look = 'gold'}"), testing::EndsWith("not the string 'gold'"));
}

} // namespace
} // namespace kke
