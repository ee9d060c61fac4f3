// Lua in the real program.

#include "support/Process.h"

namespace kke::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr std::string_view kBareScene =
    R"({"format": "kke.scene", "version": 1, "ground": {"size": [60, 60]}, "objects": []})";
constexpr std::string_view kFlockPlan = R"({version: 1, scene: yard.json,
    herds: [{species: sheep, count: 3, center: [-20, -20], spread: 4}]})";

constexpr std::string_view kChores = R"(
local sheep = ai.list("sheep")[1]
local box = physics.box{pos = Vec(5, 4, 5)}
local stray = ai.spawn("goose", Vec(25, 0, 25))
assert(#scene.all("sheep") == 3 and ai.speciesOf(ai.player()) == "dog")
assert(not pcall(ai.remove, sheep))

physics.box{pos = Vec(-14, 1, -20), size = Vec(0.4, 2, 8), static = true}
assert(nav.build() > 0 and not nav.walkable(Vec(-18, 0, -20), Vec(-10, 0, -20)))
ai.goTo(sheep, Vec(-10, 0, -20), true)
view.mode("topdown")

hook.Add("Arrived", "chores", function(event)
  if event.who ~= sheep or not ai.has(stray) then return end
  print("arrived", (event.at - Vec(-10, 0, -20)):length() < 1, math.abs(physics.position(box).y - 0.25) < 0.03)
  ai.free(sheep)
  ai.remove(stray)
  player.teleport(event.at + Vec(1.5, 0, 0), 270)
  player.launch(Vec(0, 5, 0))
  timer.Simple(0.5, function() print("hopped", math.abs(player.position().y - 1.25) < 0.1, player.grounded()) end)
end)

hook.Add("Scared", "chores", function(event)
  if event.who == sheep and event.of == ai.player() then print("scared by the dog") end
end)
)";

class Scripts : public testing::Test {
protected:
    Scripts() {
        folder.write("yard.json", kBareScene);
        folder.write("plan.yaml", kFlockPlan);
    }

    Value play(std::string_view arguments, std::string_view variables = "") {
        outcome =
            runProgram(folder, "farm_demo", formatText("--headless --report report.json {}", arguments), variables);
        EXPECT_EQ(outcome.status, 0) << outcome.log;
        Value report = readData(folder / "report.json");
        EXPECT_EQ(report["scripts"]["problems"].items().size(), 0U) << outcome.log;
        return report;
    }

    TempDirectory folder;
    Outcome outcome;
};

TEST_F(Scripts, OrderASheepAboutDropABoxAndMoveTheDog) {
    folder.write("scripts/chores.lua", kChores);
    const Value report = play("--plan plan.yaml --seconds 12 --record run.replay", "KKE_SCRIPTS_DIR=scripts");
    const std::string printed = outcome.out + outcome.log;
    EXPECT_THAT(printed, testing::ContainsRegex("arrived.true.true"));
    EXPECT_THAT(printed, testing::ContainsRegex("hopped.true.false"));
    EXPECT_THAT(printed, HasSubstr("scared by the dog"));
    EXPECT_EQ(report["state"]["view"].text(), "topdown");
    ASSERT_EQ(report["state"]["dog"]["position"].items().size(), 3U);
    EXPECT_NEAR(report["state"]["dog"]["position"].items()[0].number(), -8.5, 1);
    EXPECT_NEAR(report["state"]["dog"]["yaw"].number(), -90, 0.01);

    std::filesystem::remove_all(folder / "scripts");
    EXPECT_EQ(play("--replay run.replay")["stateHash"].text(), report["stateHash"].text());
}

TEST_F(Scripts, ThatDoNothingLeaveTheAnimalsAsTheyWere) {
    const Value without = play("--plan plan.yaml --seconds 10");
    EXPECT_EQ(without.find("scripts"), nullptr);
    folder.write("scripts/idle.lua", "hook.Add('StartsDoing', 'listen', function(event) ai.doing(event.who) end)");
    EXPECT_TRUE(play("--plan plan.yaml --seconds 10 --scripts scripts")["state"] == without["state"]);
}

TEST_F(Scripts, TheExampleWolfGoesForTheSheep) {
    const Path examples = sourceDirectory() / "games/farm_demo/examples";
    const Value report = play(formatText("--seconds 30 --scripts '{}'", examples.string()));
    std::vector<std::string> events;
    for (const Value& event : report["state"]["events"].items()) {
        events.push_back(event["species"].text() + " " + event["kind"].text());
    }
    EXPECT_THAT(events, testing::AllOf(Contains("sheep Scared"), Contains("wolf Attack")));
}

} // namespace
} // namespace kke::test
