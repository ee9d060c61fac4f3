// The shared menu in the starter game's real program, worked by a pad alone. Each run is a new process.

#include "support/GameTest.h"
#include "support/Steps.h"

namespace kke::test {
namespace {

class StarterMenu : public GameTest {
protected:
    StarterMenu() : GameTest("starter_game") {
        folder.write("lua/game.lua", R"(
            physics.box { pos = Vec(0, -0.5, 0), size = Vec(20, 1, 20), static = true }
            input.define("quake", "Quake", "K", "x")
            hook.Add("Tick", "quake", function()
                if input.pressed("quake") then view.shake(1) ui.toast("Quake") end
            end))");
    }

    void play(std::string_view list, std::string_view flags = "") {
        folder.write("steps.txt", steps(list));
        EXPECT_EQ(run(formatText("--scripts lua --input steps.txt --user-dir user {}", flags)), 0) << outcome.log;
        EXPECT_EQ(report["warnings"], Value::list());
    }

    std::string pictureAfter(std::string_view list) {
        play(list, "--size 160x90 --quality low --no-ui --shot a.png");
        return readFile(folder / "a.png").value_or("");
    }
};

TEST_F(StarterMenu, ARebindingOutlivesTheProcessAndItsRunReplays) {
    // Above the reset are the menu's ten actions, and then the script's.
    play("start, dpup*2, a, dpup*12, a, rightshoulder, start, rightshoulder", "--record a.replay");
    EXPECT_THAT(screen(), testing::Contains("Quake"));
    EXPECT_GT(report["pausedTicks"].number(), 60);
    const Value hash = report["stateHash"];
    ASSERT_EQ(run("--replay a.replay"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"], hash);

    play("x");
    EXPECT_THAT(screen(), testing::IsEmpty());
    play("rightshoulder");
    EXPECT_THAT(screen(), testing::Contains("Quake"));
}

TEST_F(StarterMenu, F1ShowsAndHidesTheFrameTimes) {
    play("F1");
    EXPECT_EQ(readData(folder / "user/settings.json")["frameTimes"], Value(true));
    play("F4, F1");
    EXPECT_EQ(readData(folder / "user/settings.json")["frameTimes"], Value(false));
}

TEST_F(StarterMenu, WithCameraShakeAtNoneAQuakeLeavesThePictureAlone) {
    const std::string still = pictureAfter("wait");
    EXPECT_TRUE(pictureAfter("x") != still);
    play("start, dpup*3, a, dpup, dpleft*10");
    EXPECT_TRUE(pictureAfter("x") == still);
}

} // namespace
} // namespace kke::test
