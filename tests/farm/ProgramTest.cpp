// The real program, run as a user runs it.

#include "support/Process.h"

#include <kke/assets/Image.h>

#include <csignal>
#include <set>

namespace kke::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kScene = R"({"format": "kke.scene", "version": 1, "ground": {"size": [40, 40]},
    "objects": [{"asset": "SM_Prop_Trough_01", "position": [8, 0, -8]}]})";
constexpr std::string_view kPlan = R"({version: 1, scene: yard.json, herds: [{species: cat, center: [-9, -9]}],
    looks: {dog: {models: [{pack: kit, model: cat}]}, cat: {models: [{pack: kit, model: cat}]}}, tour: [{to: [5, 5]}]})";

/// Every kind of device, and a visit to the panel.
constexpr std::string_view kScript = R"(
0.5 key W down
0.5 key "Left Shift" down
2 key W up
2 key "Left Shift" up
3 mouse at 900 500
3.1 mouse left down
3.2 mouse left up
4 mouse move 400 0
5 key Space down
5.1 key Space up
6 key Escape down
6.1 key Escape up
7 pad1 dpdown down
7.1 pad1 dpdown up
7.5 pad1 a down
7.6 pad1 a up
8 pad1 back down
8.1 pad1 back up
9 pad1 leftx -0.5
9 pad1 lefty -1
10 pad1 leftstick down
10.1 pad1 leftstick up
11 pad1 rightx 0.4
14 pad1 a down
15 pad1 unplug
)";

class Program : public testing::Test {
protected:
    Program() {
        folder.write("yard.json", kScene);
        folder.write("plan.yaml", kPlan);
    }

    /// Returns the exit status.
    int run(std::string_view arguments, std::string_view variables = "") {
        std::filesystem::remove(folder / "report.json");
        outcome = runProgram(folder, "farm_demo", formatText("--report report.json {}", arguments), variables);
        report = std::filesystem::exists(folder / "report.json") ? readData(folder / "report.json") : Value();
        return outcome.status;
    }

    /// Headless, in a small level that loads at once.
    int runYard(std::string_view arguments, std::string_view variables = "") {
        return run(formatText("--headless --plan plan.yaml {}", arguments), variables);
    }

    std::string hashOf(std::string_view arguments) {
        EXPECT_EQ(run(formatText("--headless {}", arguments)), 0) << outcome.log;
        EXPECT_EQ(report["ticks"].number(), 3600);
        EXPECT_EQ(report["stateHash"].text().size(), 16U);
        return report["stateHash"].text();
    }

    [[nodiscard]] std::span<const Value> animals() const { return report["state"]["animals"].items(); }

    /// How far the dog is from the yard's spawn.
    [[nodiscard]] double dogTravel() const {
        const auto position = report["state"]["dog"]["position"].items();
        return position.size() == 3 ? std::hypot(position[0].number(), position[2].number()) : -1;
    }

    [[nodiscard]] int barks() const {
        return static_cast<int>(std::ranges::count(report["state"]["events"].items(), "Bark",
                                                   [](const Value& event) { return event["kind"].text(); }));
    }

    void expectPicture(const Path& name, int width, int height) const {
        const auto image = loadImage(folder / name);
        ASSERT_OK(image);
        EXPECT_EQ(image->width, width);
        EXPECT_EQ(image->height, height);
        EXPECT_GT(std::set(image->pixels.begin(), image->pixels.end()).size(), 100U) << name << " is blank";
    }

    TempDirectory folder;
    Outcome outcome;
    Value report;
};

/// A script that taps each key in turn.
std::string taps(std::initializer_list<std::string_view> keys) {
    std::string script;
    double time = 0;
    for (const std::string_view key : keys) {
        time += 0.25;
        script += formatText("{0} key {2} down\n{1} key {2} up\n", time, time + 0.125, key);
    }
    return script;
}

TEST_F(Program, TheAutopilotsMinuteIsTheSameAtAnyFrameRateAndThreadCount) {
    const std::string hash = hashOf("--autopilot --seconds 60 --frame-rate 60 --threads 2 --record lap.replay");
    EXPECT_EQ(hashOf("--autopilot --seconds 60 --frame-rate 30 --threads 1"), hash);
    EXPECT_EQ(hashOf("--autopilot --seconds 60 --frame-rate 144 --threads 2"), hash);
    EXPECT_EQ(hashOf("--replay lap.replay --threads 1"), hash);
    EXPECT_NE(hashOf("--autopilot --seconds 60 --seed 7"), hash);
}

TEST_F(Program, AScriptedMinuteIsTheSameAtAnyFrameRateAndThreadCount) {
    folder.write("play.txt", kScript);
    const std::string hash = hashOf("--input play.txt --seconds 60 --seed 5 --threads 1 --record play.replay");
    EXPECT_EQ(barks(), 2) << "the press in the panel is no bark";
    EXPECT_EQ(hashOf("--input play.txt --seconds 60 --seed 5 --frame-rate 30 --threads 2"), hash);
    EXPECT_EQ(hashOf("--input play.txt --seconds 60 --seed 5 --frame-rate 144 --threads 1"), hash);
    EXPECT_EQ(hashOf("--replay play.replay --frame-rate 144 --threads 2"), hash);
}

TEST_F(Program, AReplayPlaysFromAnyFolderAndNamesTheFirstTickThatDiffers) {
    ASSERT_EQ(runYard("--autopilot --seconds 2 --record a.replay"), 0) << outcome.log;
    const TempDirectory elsewhere;
    outcome =
        runProgram(elsewhere, "farm_demo", formatText("--headless --replay '{}'", (folder / "a.replay").string()));
    EXPECT_EQ(outcome.status, 0) << outcome.log;

    const std::string whole = *readFile(folder / "a.replay");
    std::string tampered = whole;
    std::size_t line = 0;
    for (int tick = 0; tick < 50; ++tick) {
        line = tampered.find('\n', line) + 1;
    }
    char& digit = tampered[tampered.find('"', tampered.find(':', line)) + 1];
    digit = digit == 'a' ? 'b' : 'a';
    folder.write("tampered.replay", tampered);
    EXPECT_EQ(run("--headless --replay tampered.replay"), 1);
    EXPECT_THAT(outcome.log, AllOf(HasSubstr("tampered.replay"), HasSubstr("at tick 50:")));

    folder.write("short.replay", whole.substr(0, line));
    EXPECT_EQ(run("--headless --replay short.replay"), 1);
    EXPECT_THAT(outcome.log, AllOf(HasSubstr("short.replay"), HasSubstr("not whole")));

    folder.write("yard.json", std::string(kScene) + "\n");
    EXPECT_EQ(run("--headless --replay a.replay"), 0);
    EXPECT_THAT(outcome.log, HasSubstr("yard.json is not the file"));
}

TEST_F(Program, ABadFileIsNamedWithItsCauseAndNeverOverwritten) {
    struct Case {
        std::string flag;
        std::string file;
        std::optional<std::string> bytes;
        std::string cause;
    };
    const std::vector<Case> cases{
        {"--scene", "none.json", {}, "no such file"},
        {"--scene", "empty.json", "", "empty"},
        {"--scene", "half.json", std::string(kScene.substr(0, kScene.size() - 20)), "half.json:2"},
        {"--scene", "wrong.json", R"({"format": "kke.scene", "version": 1, "objects": [{"asset": 3}]})", "asset"},
        {"--species", "none.yaml", {}, "no such file"},
        {"--species", "half.yaml", "version: 1\nspecies: [{id: sheep, runSp", "half.yaml:2"},
        {"--species", "wrong.yaml", "version: 1\nspecies: [{id: sheep, runSpeed: fast}]", "runspeed"},
        {"--plan", "herd.yaml", "{version: 1, scene: yard.json, herds: [{species: yeti, center: [0, 0]}]}", "yeti"},
        {"--input", "bad.txt", "1 key Spaec down", "spaec"},
        {"--assets", "nowhere", {}, "no such folder"},
        {"--user-dir", "a/farm_input.json", "{\"version\": 1,\n\"players\": [{\"bind", "farm_input.json:2"},
        {"--user-dir", "b/farm_input.json", R"({"version": 99, "players": []})", "version"},
        {"--user-dir", "c/settings.json", "{\"version\": 1,\n\"volu", "settings.json:2"},
        {"--user-dir", "d/settings.json", R"({"version": 1, "volume": 7})", "volume"},
    };
    // This changes a setting and a binding, each of which is saved.
    folder.write("edit.txt", taps({"F4", "Escape", "Up", "Up", "Return", "Down", "Return", "I"}));
    for (const Case& bad : cases) {
        SCOPED_TRACE(bad.file);
        if (bad.bytes) {
            folder.write(bad.file, *bad.bytes);
        }
        const std::string value = bad.flag == "--user-dir" ? bad.file.substr(0, 1) : bad.file;
        EXPECT_EQ(runYard(formatText("--input edit.txt {} {}", bad.flag, value)), 1);
        EXPECT_THAT(lowerCase(outcome.log), AllOf(HasSubstr(bad.file), HasSubstr(bad.cause)));
        EXPECT_FALSE(report["errors"].items().empty());
        EXPECT_EQ(readFile(folder / bad.file).value_or("(none)"), bad.bytes.value_or("(none)"));
    }
}

TEST_F(Program, ARebindingAndASettingOutliveTheRun) {
    folder.write("edit.txt", taps({"F4", "Escape", "Up", "Up", "Return", "Down", "Return", "I"}) + "3 key P up");
    folder.write("i.txt", "0 key I down");
    folder.write("w.txt", "0 key W down");
    ASSERT_EQ(runYard("--input edit.txt --user-dir mine"), 0) << outcome.log;
    EXPECT_TRUE(readData(folder / "mine/settings.json")["frameTimes"].flag());

    ASSERT_EQ(runYard("--input i.txt --seconds 2 --user-dir mine"), 0) << outcome.log;
    EXPECT_GT(dogTravel(), 5);
    ASSERT_EQ(runYard("--input w.txt --seconds 2 --user-dir mine"), 0);
    EXPECT_NEAR(dogTravel(), 0, 0.01);
    ASSERT_EQ(runYard("--input w.txt --seconds 2"), 0);
    EXPECT_GT(dogTravel(), 5);
}

TEST_F(Program, AHeadlessRunLeavesHomeAlone) {
    folder.write("edit.txt", taps({"F4", "Escape", "Up", "Up", "Return", "Down", "Return", "I"}));
    ASSERT_EQ(runYard("--input edit.txt --size 160x90 --quality low --shot a.png"), 0) << outcome.log;
    expectPicture("a.png", 160, 90);
    EXPECT_TRUE(std::filesystem::is_empty(folder / "home"));
    EXPECT_EQ(outcome.out, "");
}

TEST_F(Program, FlagsAndSwitchesDoWhatTheySay) {
    EXPECT_EQ(run("--help"), 0);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("--headless"), HasSubstr("--lineup")));
    EXPECT_EQ(run("--no-such-flag"), 2);
    EXPECT_THAT(outcome.log, HasSubstr("--no-such-flag"));
    EXPECT_EQ(outcome.out, "");

    ASSERT_EQ(runYard("--seconds 3", "KKE_FARM_AUTOPILOT=1"), 0) << outcome.log;
    EXPECT_EQ(report["ticks"].number(), 180);
    EXPECT_GT(dogTravel(), 5);
    ASSERT_EQ(runYard("--seconds 3", "KKE_FARM_AUTOPILOT=0"), 0);
    EXPECT_NEAR(dogTravel(), 0, 0.01);

    EXPECT_EQ(runYard("", "KKE_MOOD=gloomy"), 1);
    EXPECT_THAT(outcome.log, HasSubstr("gloomy"));
    EXPECT_EQ(runYard("--mood dusk", "KKE_MOOD=gloomy"), 0) << outcome.log;
    EXPECT_EQ(runYard("--seconds 5 --record plan.yaml/a.replay"), 1);
    EXPECT_EQ(report["ticks"].number(), 0) << "it should find out before it plays";
    EXPECT_EQ(run("--shot a.gif"), 2);
}

TEST_F(Program, TheSwitchesShowThoughtsAndTheNavMesh) {
    const auto picture = [&](std::string_view flags, std::string_view variables) {
        EXPECT_EQ(runYard(formatText("--size 160x90 --quality low --shot a.png {}", flags), variables), 0);
        return readFile(folder / "a.png").value_or("");
    };
    const std::string thoughts = picture("", "KKE_FARM_DEBUG=1");
    const double withThoughts = report["triangles"].number();
    EXPECT_TRUE(picture("", "KKE_FARM_DEBUG=0") != thoughts);
    EXPECT_LT(report["triangles"].number(), withThoughts);

    const std::string navMesh = picture("--no-ui", "KKE_FARM_NAV=1");
    EXPECT_TRUE(picture("--no-ui --nav", "") == navMesh);
    EXPECT_TRUE(picture("--no-ui", "KKE_FARM_NAV=0") != navMesh);
}

TEST_F(Program, APackedFarmKeepsOnlyAPlayersFlags) {
    const kke::Path built = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    folder.write("packed/share/kke/packed.json", R"({"format": "kke.packed", "version": 1})");
    std::filesystem::create_directory(folder / "packed/bin");
    std::filesystem::copy_file(built / "farm_demo", folder / "packed/bin/farm_demo");
    const Outcome help = Process(folder, "packed/bin/farm_demo --help").wait();
    EXPECT_THAT(help.out, testing::AllOf(HasSubstr("--trial"), HasSubstr("--thoughts"))) << help.log;
    for (const char* flag : {"--nav", "--lineup", "--plan", "--species"}) {
        EXPECT_THAT(help.out, testing::Not(HasSubstr(flag)));
    }
}

TEST_F(Program, AWindowStartsWithTheLogoUnlessTheSwitchSkipsIt) {
    if (Process(folder, "sh -c 'command -v Xvfb'").wait().status != 0) {
        GTEST_SKIP() << "Xvfb is not installed";
    }
    const Process server(folder, "Xvfb -nolisten tcp -noreset -displayfd 1 -screen 0 640x480x24");
    ASSERT_TRUE(eventually([&] { return server.out().ends_with('\n'); }));
    const auto triangles = [&](int skip) {
        const std::string variables = formatText("DISPLAY=:{} KKE_SKIP_INTRO={}", std::stoi(server.out()), skip);
        EXPECT_EQ(run("--plan plan.yaml --size 320x180 --quality low --seconds 0.02", variables), 0) << outcome.log;
        EXPECT_GT(report["firstFrameSeconds"].number(), 0);
        return report["triangles"].number();
    };
    EXPECT_GT(triangles(0), triangles(1));
}

TEST_F(Program, TheTourDrawsCleanlyWithin150CallsAtEveryQuality) {
    folder.write("shots.txt", "0 shot a.png\n12 shot b.png\n24 shot c.png\n33 shot d.png");
    for (const char* quality : {"low", "medium", "high"}) {
        SCOPED_TRACE(quality);
        const std::string flags = "--headless --autopilot --seconds 42 --input shots.txt --size 160x90 --shot farm.png";
        ASSERT_EQ(run(formatText("{} --validate --quality {}", flags, quality), "VK_LOADER_DEBUG=layer"), 0)
            << outcome.log;
        EXPECT_THAT(outcome.log, HasSubstr("Insert instance layer \"VK_LAYER_KHRONOS_validation\""));
        EXPECT_EQ(outcome.out, "") << "the layer prints here";
        EXPECT_THAT(outcome.log, AllOf(Not(HasSubstr("VUID")), Not(HasSubstr("warning"))));
        EXPECT_EQ(report["warnings"], Value::list());
        EXPECT_EQ(report["scene"]["missing"], Value::list());
        EXPECT_GT(report["drawCalls"].number(), 10);
        EXPECT_GE(report["mostDrawCalls"].number(), report["drawCalls"].number());
        EXPECT_LE(report["mostDrawCalls"].number(), 150);
        expectPicture("b.png", 160, 90);
        expectPicture("farm.png", 160, 90);
    }
}

TEST_F(Program, InstalledAnimalsReplaceTheKitsAtLifeSize) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    const std::string flags = formatText("--headless --seconds 1 --assets '{}'", (*outsideData() / "packs").string());
    ASSERT_EQ(run(flags, "KKE_FARM_LINEUP=1"), 0) << outcome.log;
    EXPECT_EQ(report["warnings"], Value::list());
    std::map<std::string, double> heights{{"sheep", 1.0}, {"cow", 1.5}, {"pig", 0.8}, {"horse", 2.0}};
    for (const Value& animal : animals()) {
        if (const auto real = heights.extract(animal["species"].text())) {
            EXPECT_THAT(lowerCase(animal["model"].text()), testing::EndsWith(real.key() + ".fbx"));
            EXPECT_NEAR(animal["height"].number(), real.mapped(), 0.15);
        }
    }
    EXPECT_THAT(heights, testing::IsEmpty());
}

TEST_F(Program, TheLineupHasOneOfEachInARowFacingX) {
    ASSERT_EQ(run("--headless --seconds 2", "KKE_FARM_LINEUP=1"), 0) << outcome.log;
    std::set<std::string> species;
    for (const Value& animal : animals()) {
        EXPECT_TRUE(species.insert(animal["species"].text()).second);
        EXPECT_EQ(animal["yaw"].number(), 90);
        EXPECT_NEAR(animal["position"].items()[2].number(), animals()[0]["position"].items()[2].number(), 0.01);
    }
    EXPECT_THAT(species, testing::IsSupersetOf({"sheep", "cow", "pig", "horse", "fox"}));
}

TEST_F(Program, WithNoDisplayItSaysSoAndPrintsThePathOfAPicture) {
    ASSERT_EQ(run("--size 160x90 --quality low"), 0) << outcome.log;
    EXPECT_THAT(outcome.log, HasSubstr("no display"));
    ASSERT_THAT(outcome.out, testing::EndsWith("/home/.local/share/kke/farm_demo.png\n"));
    expectPicture(outcome.out.substr(0, outcome.out.size() - 1), 160, 90);
    EXPECT_GT(barks(), 0);
}

TEST_F(Program, ARealWindowTakesKeysShrinksHidesAndQuitsFromThePanel) {
    if (Process(folder, "sh -c 'command -v Xvfb && command -v xdotool'").wait().status != 0) {
        GTEST_SKIP() << "Xvfb and xdotool are not both installed";
    }
    const Process server(folder, "Xvfb -nolisten tcp -noreset -displayfd 1 -screen 0 640x480x24");
    ASSERT_TRUE(eventually([&] { return server.out().ends_with('\n'); }));
    const std::string display = formatText("DISPLAY=:{}", std::stoi(server.out()));
    const auto xdotool = [&](std::string_view words) {
        return Process(folder, formatText("{} xdotool {}", display, words)).wait().status == 0;
    };

    Process game(folder, formatText("{} {} --plan plan.yaml --size 320x180 --report report.json --shot last.png "
                                    "--quality low --record a.replay --validate",
                                    display, builtProgram("farm_demo")));
    // F4 is saved as soon as it is taken, which tells that all before it has been taken too.
    const Path settings = folder / "home/.config/kke/farm_demo/settings.json";
    const auto catchUp = [&] {
        std::filesystem::remove(settings);
        return xdotool("key F4") && eventually([&] { return std::filesystem::exists(settings); });
    };
    ASSERT_TRUE(eventually([&] { return xdotool("search --onlyvisible --name Farm windowfocus"); }));
    ASSERT_TRUE(catchUp());
    ASSERT_TRUE(xdotool("keydown w key space") && catchUp() && xdotool("sleep 0.5") && catchUp());
    ASSERT_TRUE(xdotool("keyup w"));
    for (const char* change :
         {"windowsize --sync 1 1", "windowsize --sync 3 211",
          "windowunmap --sync sleep 0.1 windowmap --sync windowfocus --sync", "windowsize --sync 400 240"}) {
        ASSERT_TRUE(xdotool(formatText("search --name Farm {}", change)) && catchUp()) << change;
    }
    for (const char* key : {"key Escape", "key Up"}) {
        ASSERT_TRUE(xdotool(key) && catchUp());
    }
    ASSERT_TRUE(xdotool("key Return"));

    outcome = game.wait();
    ASSERT_EQ(outcome.status, 0) << outcome.log;
    EXPECT_EQ(outcome.out, "") << "the validation layer prints here";
    report = readData(folder / "report.json");
    EXPECT_EQ(report["warnings"], Value::list());
    EXPECT_GT(dogTravel(), 0.3);
    EXPECT_EQ(barks(), 1);
    expectPicture("last.png", 400, 240);

    const std::string played = report["stateHash"].text();
    ASSERT_EQ(run("--headless --replay a.replay"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"].text(), played);
}

TEST_F(Program, AnInterruptStillLeavesAReport) {
    folder.write("f4.txt", taps({"F4"}));
    Process game(folder, builtProgram("farm_demo") +
                             " --headless --plan plan.yaml --seconds 1e7 --input f4.txt --user-dir u --report r.json");
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "u/settings.json"); }));
    game.signal(SIGTERM);
    EXPECT_EQ(game.wait().status, 0);
    EXPECT_GT(readData(folder / "r.json")["ticks"].number(), 0);
}

} // namespace
} // namespace kke::test
