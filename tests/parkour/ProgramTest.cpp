// The real program, run as a user runs it.

#include "support/GameTest.h"

namespace kke::test {
namespace {

using testing::HasSubstr;

/// It vaults the hurdle by keyboard, goes to the forest through the menu, and runs on there with a pad.
constexpr std::string_view kScript = R"(
0.1 key W down
2.45 key Space down
2.55 key Space up
3.4 key W up
4 key Escape down
4.1 key Escape up
4.2 key Down down
4.3 key Down up
4.4 key Return down
4.5 key Return up
4.6 key Down down
4.7 key Down up
4.8 key Return down
4.9 key Return up
5 pad1 lefty -1
)";

class Demo : public GameTest {
protected:
    Demo() : GameTest("kke_demo") {}
};

TEST_F(Demo, ItsSwitchesPickTheSceneTheAutopilotAndTheArt) {
    ASSERT_EQ(run("--seconds 3", "KKE_SCENE=town_block KKE_DEMO_AUTOPILOT=1"), 0) << outcome.log;
    EXPECT_EQ(report["state"]["level"].text(), "town_block");
    EXPECT_EQ(report["state"]["player"]["vaults"].number(), 1);
    EXPECT_EQ(report["state"]["view"].text(), "third");

    ASSERT_EQ(run("--seconds 0.1"), 0) << outcome.log;
    const double dressed = report["scene"]["instances"].number();
    EXPECT_GT(report["scene"]["standIns"].number(), 100);
    ASSERT_EQ(run("--seconds 0.1", "KKE_COURSE_ART=0"), 0) << outcome.log;
    EXPECT_LT(report["scene"]["instances"].number(), dressed - 100);
    EXPECT_THAT(report["warnings"].items(), testing::IsEmpty());
}

TEST_F(Demo, ASprintGoesThroughABreakablePane) {
    const auto reached = [&](std::string_view more) {
        folder.write("pane.scene.yaml",
                     formatText("format: kke.scene\nversion: 1\nground: {{size: [80, 80]}}\nobjects: "
                                "[{{asset: crate, position: [0, 0, -8], scale: [6, 8, 0.05]{}}}]",
                                more));
        EXPECT_EQ(run("--scene pane.scene.yaml --autopilot --seconds 4"), 0) << outcome.log;
        EXPECT_THAT(report["warnings"].items(), testing::IsEmpty());
        return playerPosition().z;
    };
    EXPECT_GT(reached(""), -8);
    EXPECT_LT(reached(", breakable: glass"), -12);
}

TEST_F(Demo, TheMenuChangesTheSceneAndAReplayRepeatsItAtAnotherFrameRate) {
    folder.write("script.txt", kScript);
    ASSERT_EQ(run("--input script.txt --seconds 3.9"), 0) << outcome.log;
    EXPECT_EQ(report["state"]["player"]["vaults"].number(), 1);

    ASSERT_EQ(run("--input script.txt --seconds 6 --record run.replay"), 0) << outcome.log;
    EXPECT_EQ(report["state"]["level"].text(), "forest_trail");
    EXPECT_EQ(report["state"]["menuRow"].text(), "");
    const std::string hash = report["stateHash"].text();
    ASSERT_EQ(run("--replay run.replay --frame-rate 144 --threads 1"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"].text(), hash);
    EXPECT_THAT(report["warnings"].items(), testing::IsEmpty());
}

TEST_F(Demo, ScriptsStartAfreshInEachLevelAndReplay) {
    folder.write("script.txt", kScript);
    folder.write("lua/crate.lua", R"(
        local crate = physics.box { pos = player.position() + Vec(2, 3, 0) }
        local visit = store.add("visits")
        timer.Simple(0.9, function() print("visit", visit, "fell", physics.position(crate).y < player.position().y + 2) end))");
    ASSERT_EQ(run("--scripts lua --input script.txt --seconds 7 --record run.replay"), 0) << outcome.log;
    EXPECT_THAT(outcome.log, testing::ContainsRegex("visit.1.fell.true"));
    EXPECT_THAT(outcome.log, testing::ContainsRegex("visit.2.fell.true"));
    const std::string hash = report["stateHash"].text();

    std::filesystem::remove_all(folder / "lua");
    ASSERT_EQ(run("--replay run.replay"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"].text(), hash);
}

TEST_F(Demo, AWrongSceneOrCharacterIsNamed) {
    EXPECT_EQ(run("--level town"), 1);
    EXPECT_THAT(outcome.log, HasSubstr("town_block"));
    folder.write("cut.scene.json", R"({"format": "kke.scene", "version": 1, "objects": [{"ass)");
    EXPECT_EQ(run("--scene cut.scene.json"), 1);
    EXPECT_THAT(outcome.log, HasSubstr("cut.scene.json:1"));
    EXPECT_EQ(run("--character barn"), 1);
    EXPECT_THAT(outcome.log, HasSubstr("barn"));
}

} // namespace
} // namespace kke::test
