// The starter game's real program, with its own scripts and with a user's.

#include "support/GameTest.h"

#include <kke/assets/Image.h>

#include <csignal>

namespace kke::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kFloor = "physics.box { pos = Vec(0, -0.5, 0), size = Vec(60, 1, 60), static = true }\n";

class Starter : public GameTest {
protected:
    Starter() : GameTest("starter_game") {}

    /// The pixels of a colour in the last frame of a run of the folder `scripts`.
    int pixelsOf(glm::ivec3 color, std::string_view flags) {
        run(formatText("--scripts scripts --size 640x360 --quality low --shot a.png {}", flags));
        const Image picture = loadImage(folder / "a.png").value_or(Image());
        int count = 0;
        for (std::size_t at = 0; at < picture.pixels.size(); at += 4) {
            const glm::ivec3 pixel(picture.pixels[at], picture.pixels[at + 1], picture.pixels[at + 2]);
            count += glm::length(Vec3(pixel - color)) < 12 ? 1 : 0;
        }
        return count;
    }
};

TEST_F(Starter, TheAutopilotWinsAndTheBestTimeSurvivesARestart) {
    ASSERT_EQ(run("--autopilot --seconds 24 --user-dir user"), 0) << outcome.log;
    EXPECT_THAT(screen(), AllOf(Contains("8 / 8"), Contains("A new best!")));
    EXPECT_GE(report["state"]["player"]["vaults"].number(), 1);
    EXPECT_GE(report["state"]["player"]["climbs"].number(), 1);
    EXPECT_THAT(report["warnings"].items(), IsEmpty());
    EXPECT_THAT(report["scene"]["missing"].items(), IsEmpty());
    const std::string best = screen().at(5);

    ASSERT_EQ(run("--seconds 0.1 --user-dir user"), 0) << outcome.log;
    EXPECT_THAT(screen(), ElementsAre("Coins", "0 / 8", "Time", "0.0 s", "Best", best, "Play again"));
    EXPECT_THAT(best, testing::EndsWith(" s"));
}

TEST_F(Starter, APadTakesACoinAndStartsAgain) {
    folder.write("walk.txt", "0.1 pad1 lefty -1\n2 pad1 lefty 0\n" + tap(3, "pad1 y"));
    ASSERT_EQ(run("--input walk.txt --seconds 2.5"), 0) << outcome.log;
    EXPECT_THAT(screen(), Contains("1 / 8"));
    ASSERT_EQ(run("--input walk.txt --seconds 4"), 0) << outcome.log;
    EXPECT_THAT(screen(), Contains("0 / 8"));
    EXPECT_TRUE(near(playerPosition(), {0, 0, 6}, 0.05f));
}

TEST_F(Starter, AnotherSceneTakesThePlaceOfTheLevelAndBringsItsOwnCoins) {
    folder.write("yard.scene.yaml", "format: kke.scene\nversion: 1\nground: {size: [40, 40]}\n"
                                    "spawn: {position: [9, 0, 9], facing: [1, 0]}\n"
                                    "objects: [{asset: gem, tags: [coin], collision: none, position: [12, 0.5, 9]}]\n");
    folder.write("walk.txt", "0.1 key W down\n");
    ASSERT_EQ(run("--scene yard.scene.yaml --input walk.txt --seconds 2"), 0) << outcome.log;
    EXPECT_THAT(screen(), Contains("1 / 1"));
    EXPECT_EQ(report["scene"]["instances"].number(), 1);

    folder.write("walk.txt", "0.1 key W down\n" + tap(2, "key R"));
    ASSERT_EQ(run("--scene yard.scene.yaml --input walk.txt --seconds 2.1"), 0) << outcome.log;
    EXPECT_THAT(screen(), Contains("0 / 1"));
    ASSERT_EQ(run("--scene yard.scene.yaml --input walk.txt --seconds 4 --record a.replay"), 0) << outcome.log;
    EXPECT_THAT(screen(), Contains("1 / 1")) << "the second round has the coin again";
    ASSERT_EQ(run("--replay a.replay"), 0) << outcome.log;
    EXPECT_THAT(texts(report["warnings"]), IsEmpty()) << "no file has changed";
}

TEST_F(Starter, AScriptedGameRepeatsAtAnyFrameRateAndFromAReplayInANewProcess) {
    folder.write("scripts/floor.lua", kFloor);
    folder.write("scripts/rules.lua", R"(
        local balls = {}
        for _ = 1, 4 do ai.spawn("sheep", Vec(math.random(-9, 9), 0, math.random(-9, 0))) end
        timer.Create("rain", 0.1, 0, function()
          balls[{}] = physics.sphere { pos = player.position() + Vec(math.random() - 0.5, 4, -2) }
          for _, ball in pairs(balls) do physics.impulse(ball, Vec(math.random() - 0.5, 0, 0)) end
        end)
        hook.Add("Contact", "count", function() store.add("knocks") end))");
    folder.write("walk.txt", "0.1 key W down\n1 mouse left down\n1.5 mouse move 200 0\n" + tap(2, "key Space"));
    const std::string play = "--scripts scripts --input walk.txt --seconds 5 ";
    ASSERT_EQ(run(play + "--record run.replay --frame-rate 30"), 0) << outcome.log;
    const std::string hash = report["stateHash"].text();
    ASSERT_EQ(run(play + "--frame-rate 144 --threads 1"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"].text(), hash);
    ASSERT_EQ(run(play + "--seed 2"), 0) << outcome.log;
    EXPECT_NE(report["stateHash"].text(), hash);

    std::filesystem::remove_all(folder / "scripts");
    ASSERT_EQ(run("--replay run.replay"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"].text(), hash);
}

TEST_F(Starter, EachBadScriptGetsANamedErrorAndTheGameGoesOn) {
    const std::vector<std::array<std::string, 3>> faults{
        {"forever", "while true do end", "instructions"},
        {"guarded", "while true do pcall(function() while true do end end) end", "instructions"},
        {"glutton", "local all = {} while true do all[#all + 1] = ('x'):rep(1e6) .. #all end", "memory"},
        {"mistyped", "physics.box { pos = 'here' }", "physics.box"},
        {"removed", "local box = physics.box {} physics.remove(box) physics.position(box)", "removed"},
        {"reader", "io.open('secret.txt', 'w')", "io"},
        {"climber", "require '../outside'", "require"}};
    for (const auto& [name, source, cause] : faults) {
        folder.write("scripts/" + name + ".lua", "hook.Add('Think', 'fault', function()\n" + source + "\nend)");
    }
    folder.write("outside.lua", "ui.toast('escaped', { seconds = 9 })");
    folder.write("scripts/zz_good.lua", std::string(kFloor) + "timer.Simple(1.9, function() ui.toast('alive') end)");
    folder.write("walk.txt", "0 key W down\n");

    EXPECT_EQ(run("--input walk.txt --seconds 2", "KKE_SCRIPTS_DIR=scripts"), 1);
    for (const auto& [name, source, cause] : faults) {
        EXPECT_THAT(texts(report["errors"]), Contains(AllOf(HasSubstr(name + ".lua:2:"), HasSubstr(cause))));
    }
    EXPECT_EQ(report["ticks"].number(), 120);
    EXPECT_THAT(screen(), ElementsAre("alive"));
    EXPECT_LT(playerPosition().z, 1);
    EXPECT_FALSE(std::filesystem::exists(folder / "secret.txt"));
}

TEST_F(Starter, SavingAScriptReplacesAllThatItMadeAndTheRecordingReplays) {
    folder.write("scripts/floor.lua", kFloor);
    folder.write("scripts/rules.lua", R"(
        physics.box {} models.spawn("barrel") light.point { pos = Vec(0, 2, 0) } trigger.box {} scene.load("coins")
        ui.panel { "old" } view.mode("iso") print("the first is running"))");
    Process game(folder, builtProgram("starter_game") +
                             " --headless --scripts scripts --seconds 1e6 --record run.replay --report a.json");
    ASSERT_TRUE(eventually([&] { return game.log().contains("the first is running"); }));
    folder.write("scripts/rules.lua", "ui.panel { 'new' } print('the second is running')");
    ASSERT_TRUE(eventually([&] { return game.log().contains("the second is running"); }));
    game.signal(SIGINT);
    ASSERT_EQ(game.wait().status, 0);

    ASSERT_EQ(run("--replay run.replay"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"], readData(folder / "a.json")["stateHash"]);
    EXPECT_THAT(screen(), ElementsAre("new"));
    EXPECT_EQ(report["scripts"]["things"].number(), 1);
    EXPECT_EQ(report["state"]["view"].text(), "third");
}

TEST_F(Starter, ScriptsReloadAndTheStoreIsWrittenWhileTheMenuIsOpen) {
    folder.write("scripts/floor.lua", kFloor);
    folder.write("scripts/rules.lua", "print('the first is running')");
    folder.write("pause.txt", tap(0, "key Escape"));
    Process game(folder, builtProgram("starter_game") + " --headless --scripts scripts --input pause.txt --seconds 1e6 "
                                                        "--frame-rate 1000 --user-dir user --report a.json");
    ASSERT_TRUE(eventually([&] { return game.log().contains("the first is running"); }));
    folder.write("scripts/rules.lua", "store.save('second', true)");
    ASSERT_TRUE(eventually([&] { return readFile(folder / "user/store.json").value_or("").contains("second"); }));
    game.signal(SIGINT);
    ASSERT_EQ(game.wait().status, 0);
    EXPECT_LE(readData(folder / "a.json")["ticks"].number(), 3);
}

TEST_F(Starter, AReplayNamesTheChangedFilesThatScriptsReadAtAnyTime) {
    const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    folder.write("packs/mine/flag.obj", triangle);
    folder.write("scripts/floor.lua",
                 std::string(kFloor) + "timer.Simple(0.1, function() models.spawn('flag') mood.set('dusk') end)");
    ASSERT_EQ(run("--scripts scripts --assets packs --seconds 0.5 --record a.replay"), 0) << outcome.log;
    EXPECT_THAT(readFile(folder / "a.replay").value_or(""), AllOf(HasSubstr("mine/flag.obj"), HasSubstr("moods/dusk")));
    ASSERT_EQ(run("--replay a.replay"), 0) << outcome.log;
    EXPECT_THAT(texts(report["warnings"]), IsEmpty());

    folder.write("packs/mine/flag.obj", triangle + "# changed\n");
    run("--replay a.replay");
    EXPECT_THAT(texts(report["warnings"]), ElementsAre(HasSubstr("mine/flag.obj is not the file")));
    std::filesystem::remove(folder / "packs/mine/flag.obj");
    EXPECT_EQ(run("--replay a.replay"), 1);
    EXPECT_THAT(texts(report["warnings"]), Contains(HasSubstr("mine/flag.obj, which this run did not read")));
}

TEST_F(Starter, AMissingFolderOfScriptsIsNamed) {
    EXPECT_EQ(run("--scripts nowhere"), 1);
    EXPECT_THAT(outcome.log, HasSubstr("nowhere: there is no such folder of scripts"));
}

TEST_F(Starter, EveryGameHasEveryNamespace) {
    folder.write("scripts/probe.lua", R"(
        local box = physics.box { pos = player.position() + Vec(2, 3, 0) }
        timer.Simple(1.5, function()
          assert(physics.position(box).y < player.position().y + 1 and physics.velocity(box):length() < 1, "it lands")
          assert(hook and kke and input and view and camera and audio and ai and nav and mood and models and scene)
          assert(store and light and trigger)
          view.mode("topdown")
          ui.toast("all there")
        end))");
    for (const char* game : {"farm_demo", "kke_demo"}) {
        outcome = runProgram(folder, game, "--headless --scripts scripts --seconds 2 --report report.json");
        ASSERT_EQ(outcome.status, 0) << outcome.log;
        report = readData(folder / "report.json");
        EXPECT_THAT(screen(), ElementsAre("all there")) << game;
    }
}

TEST_F(Starter, TheReportListsThePrompts) {
    folder.write("scripts/rules.lua", std::string(kFloor) + "ui.prompt('interact', 'Use')");
    ASSERT_EQ(run("--scripts scripts"), 0) << outcome.log;
    EXPECT_THAT(screen(), ElementsAre("Use"));
}

TEST_F(Starter, PickingLeavesThePointerForTheMiddleWhileAPadIsUsed) {
    folder.write("scripts/rules.lua", std::string(kFloor) + R"(input.freeMouse()
        hook.Add("Think", "aim", function()
            local _, way = physics.pointerRay()
            ui.banner(way:dot(camera.forward()) > 0.9999 and "middle" or "aside")
        end))");
    folder.write("hands.txt", "0.1 mouse at 100 600\n" + tap(0.5, "pad1 x") + "1 mouse at 110 600\n");
    for (const auto& [seconds, where] : {std::pair{0.4, "aside"}, {0.9, "middle"}, {1.2, "aside"}}) {
        ASSERT_EQ(run(formatText("--scripts scripts --input hands.txt --seconds {}", seconds)), 0) << outcome.log;
        EXPECT_THAT(screen(), ElementsAre(where)) << seconds;
    }
}

TEST_F(Starter, TheFrameTimesDoNotCoverAScriptsPanel) {
    folder.write("scripts/rules.lua", "ui.panel{width = 150, {bar = 1, color = '#ff00ff'}}");
    folder.write("f1.txt", tap(0.1, "key F1"));
    const int whole = pixelsOf({255, 0, 255}, "--seconds 0.3");
    EXPECT_GT(whole, 100);
    EXPECT_NEAR(pixelsOf({255, 0, 255}, "--seconds 0.3 --input f1.txt"), whole, whole / 4.0);
}

TEST_F(Starter, AScriptsErrorHasNoNoticeBesideItsCard) {
    const auto leftAndRight = [&](std::string_view rules) {
        folder.write("scripts/rules.lua", std::string(kFloor).append(rules));
        run("--scripts scripts --seconds 0.6 --size 640x360 --quality low --shot a.png");
        const Image picture = loadImage(folder / "a.png").value_or(Image());
        std::array<std::vector<std::uint8_t>, 2> halves;
        for (std::size_t at = 0; at < picture.pixels.size(); ++at) {
            halves.at(at / 4 % 640 / 320).push_back(picture.pixels[at]);
        }
        return halves;
    };
    const auto well = leftAndRight("");
    const auto broken = leftAndRight("hook.Add('Think', 'bad', function() error('oops') end)");
    EXPECT_TRUE(broken[0] != well[0]);
    EXPECT_TRUE(broken[1] == well[1]);
}

TEST_F(Starter, AFailedTrialOfARecipeGivesOneError) {
    folder.write("scripts/lib/trial.lua", readFile(sourceDirectory() / "tests/recipes/lib/trial.lua").value_or(""));
    folder.write("scripts/rules.lua", "local trial = require 'lib.trial'\n"
                                      "trial.run(function() trial.wait(0.1) assert(false, 'not so') end)");
    EXPECT_EQ(run("--scripts scripts --seconds 0.5"), 1);
    EXPECT_THAT(texts(report["errors"]), ElementsAre(HasSubstr("rules.lua:2: not so")));
}

} // namespace
} // namespace kke::test
