// Lua's `fx`, with the view that shows it.

#include "app/scripting/ScriptEffectsView.h"
#include "render/DrawListContents.h"
#include "script/Scripted.h"

#include <kke/script/detail/EffectsModule.h>

namespace kke::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct Show {
    Show() { lua.add(script::effectsModule(lua.host, wanted, view.library())); }

    DrawListContents frame(float seconds = kTickSeconds) {
        view.animate(seconds);
        draws.clear();
        view.draw(draws);
        return DrawListContents(draws);
    }

    Log log{{.print = false}};
    ScriptEffects wanted;
    ScriptEffectsView view{wanted, 1, log};
    DrawList draws;
    Scripted lua;
};

struct LuaEffects : testing::Test, Show {};

TEST_F(LuaEffects, APlayShowsOnceWithItsOptionsEvenInASlowFrame) {
    ASSERT_EQ(lua.run(R"(fx.define("dot", {layers = {{count = 2, size = 1, variety = 0, speed = 1, life = 2}}})
        fx.play("dot", Vec(1, 2, 3), {scale = 3, amount = 2, color = "#ff0000", direction = Vec(5, 0, 0)}))"),
              "");
    ASSERT_EQ(frame(5).sprites.size(), 4U);
    const Sprite sprite = frame(1).sprites.front();
    EXPECT_TRUE(near(sprite.position, {4, 2, 3}));
    EXPECT_TRUE(near(sprite.color, {1, 0, 0}));
    EXPECT_EQ(sprite.size, 3);
    EXPECT_TRUE(frame(1.1f).sprites.empty());
}

TEST_F(LuaEffects, AStartedEffectMovesKeepsItsOptionsAndStops) {
    ASSERT_EQ(lua.run("fire = fx.start('fire', Vec(0, 0, 0), {scale = 2})"), "");
    const float range = frame().lights.front().range;
    ASSERT_EQ(lua.error("fx.move(fire, Vec(5, 0, 0))"), "");
    EXPECT_EQ(frame().lights.front().position.x, 5);
    EXPECT_EQ(frame().lights.front().range, range);
    EXPECT_EQ(lua.value("fx.count()").integer(), 1);

    ASSERT_EQ(lua.error("fx.stop(fire) fx.stop(fire) fx.move(fire, Vec(0, 0, 0))"), "");
    EXPECT_TRUE(frame().lights.empty());
    EXPECT_EQ(lua.value("fx.count()").integer(), 0);
}

TEST_F(LuaEffects, AScriptTakesItsEffectsDefinitionsAndWindWithIt) {
    ASSERT_EQ(lua.run("fx.wind(Vec(1, 0, 0))", "other.lua"), "");
    const std::size_t builtIn = lua.value("fx.names()", "other.lua").items().size();
    ASSERT_EQ(lua.run(R"(fx.define("lamp", {light = {}}) fx.define("sparks", {layers = {{count = 1}}})
        fx.start("lamp", Vec(0, 0, 0)) fx.play("sparks", Vec(0, 0, 0)) fx.wind(Vec(0, 0, 9)))"),
              "");
    EXPECT_EQ(lua.value("fx.names()").items().size(), builtIn + 1);
    EXPECT_EQ(frame().sprites.size(), 1U);
    EXPECT_EQ(frame().lights.size(), 1U);

    ASSERT_EQ(lua.error("fx.play('lamp', Vec(0, 0, 0))"), "");
    lua.unload();
    EXPECT_TRUE(frame(2).lights.empty());
    EXPECT_EQ(lua.value("fx.wind()", "other.lua").vec(), Vec3(1, 0, 0));
    EXPECT_THAT(lua.error("fx.play('lamp', Vec(0, 0, 0))", "other.lua"), HasSubstr("no effect 'lamp'"));
    ASSERT_EQ(lua.error("fx.play('sparks', Vec(0, 0, 0))", "other.lua"), "");
    EXPECT_GT(frame().sprites.size(), 10U);
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

TEST_F(LuaEffects, TicksAreTheSameWithFramesAndWithNone) {
    const std::string source = R"(seen = 0
        hook.Add("Think", "", function()
          for i = 1, 20 do fx.play("sparks", Vec(i, 0, 0)) end
          local id = fx.start("sparks", Vec(0, 0, 0))
          if id % 3 == 0 then fx.stop(id) end
          seen = seen + fx.count()
        end))";
    Show blind;
    ASSERT_EQ(lua.run(source) + blind.lua.run(source), "");
    for (int tick = 0; tick < 30; ++tick) {
        lua.tick();
        frame();
    }
    blind.lua.tick(30);
    EXPECT_EQ(lua.value("fx.count()").integer(), 20);
    EXPECT_EQ(blind.lua.value("fx.count()").integer(), 20);
    EXPECT_EQ(lua.hash(), blind.lua.hash());
    EXPECT_EQ(blind.wanted.played.size(), 256U);
}

TEST_F(LuaEffects, BadCallsAreRefusedAndARunawayLeavesNothing) {
    ASSERT_EQ(lua.run(""), "");
    for (const auto& [source, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"fx.play('explsion', Vec(0, 0, 0))", "did you mean 'explosion'"},
             {"fx.start('fire', Vec(0, 0, 0), {scale = -1})", "scale"},
             {"fx.start('fire', Vec(0, 0, 0), {color = 'red'})", "colour"},
             {"fx.stop(7)", "not an id"},
             {"fx.define('', {light = {}})", "name"},
             {"fx.define('a', {})", "must have from 1 to 16 layers"},
             {"fx.define('a', {layers = {{count = 1, life = -1}}})", "life must be above 0"},
             {"fx.define('a', {layers = {{count = 1, colour = '#ffffff'}}})", "\"color\""}}) {
        EXPECT_THAT(lua.error(source), AllOf(HasSubstr(source.substr(0, source.find('('))), HasSubstr(cause)));
    }
    EXPECT_TRUE(wanted.running.empty() && wanted.played.empty() && wanted.definitions.empty());

    EXPECT_THAT(lua.run("for i = 1, 99 do fx.define('a' .. i, {light = {}}) end"), HasSubstr("at most 64"));
    EXPECT_THAT(lua.run("while true do fx.start('fire', Vec(0, 0, 0)) end"), HasSubstr("at most 256"));
    EXPECT_TRUE(wanted.running.empty());
}

} // namespace
} // namespace kke::test
