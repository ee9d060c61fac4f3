#pragma once

// A floor with a player on it, for the tests of `ai` and `nav`.

#include "script/Scripted.h"

#include <kke/script/detail/CreaturesModule.h>
#include <kke/script/detail/ModelsModule.h>
#include <kke/script/detail/PhysicsModule.h>
#include <kke/script/detail/TriggerModule.h>
#include <kke/world/Player.h>

namespace kke::test {

inline constexpr const char* kPasture = "physics.box{pos = Vec(0, -0.5, 0), size = Vec(60, 1, 60), static = true}";

/// It stands across X = 0, from Z = -6 to 6.
inline constexpr const char* kWall = "wall = physics.box{pos = Vec(0, 1, 0), size = Vec(0.4, 2, 12), static = true}";

/// `seen.Scared` lists the tables of that event, and so on.
inline constexpr const char* kListener = R"(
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
    Scripted lua;
};

class ScriptedCreatures : public testing::Test, protected Meadow {
protected:
    void TearDown() override { EXPECT_EQ(lua.errors(), ""); }
};

} // namespace kke::test
