// The menu that every game shares, and the scripts' panels and sounds, as a player meets them.

#include "app/MenuGame.h"
#include "app/Shell.h"
#include "app/cards/CardLayout.h"
#include "audio/Recording.h"
#include "audio/WaveFile.h"
#include "support/AppParts.h"
#include "support/Steps.h"

#include <kke/core/Random.h>
#include <kke/core/System.h>

namespace kke::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kSaysActions = R"(hook.Add("Tick", "actions", function()
    for _, id in ipairs{"jump", "interact", "fire"} do if input.pressed(id) then say(id) end end
end) )";
constexpr std::string_view kShot = "--size 480x270 --quality low --shot @/a.png";

class Menus : public testing::Test {
protected:
    /// "@" in `flags` is the test's folder, where the user's files are too.
    Played run(std::string flags) {
        flags = "game --headless --user-dir @/user --report @/report.json " + flags;
        std::vector<std::string> words;
        for (const auto part : std::views::split(flags, ' ')) {
            const std::string word(part.begin(), part.end());
            if (!word.empty()) {
                words.push_back(word.starts_with('@') ? folder.path().string() + word.substr(1) : word);
            }
        }
        std::vector<const char*> arguments(words.size());
        std::ranges::transform(words, arguments.begin(), &std::string::c_str);
        Played played;
        const auto create = [&](App& app) -> Result<std::unique_ptr<Game>> {
            return std::make_unique<MenuGame>(app, std::string(kSaysActions) + lua, played);
        };
        played.status = runGame(static_cast<int>(arguments.size()), arguments.data(),
                                {.name = "menus", .pauses = pauses, .create = create});
        played.report = readData(folder / "report.json");
        EXPECT_EQ(played.status, 0);
        EXPECT_EQ(played.report["warnings"], Value::list());
        return played;
    }

    /// Also checks that its recording replays, with other settings and bindings and at another frame rate.
    Played play(std::string_view list, std::string_view flags = "") {
        folder.write("steps.txt", steps(list));
        const Played played = run(formatText("--input @/steps.txt --record @/a.replay {}", flags));
        const Played again = run("--replay @/a.replay --frame-rate 25 --user-dir @/stranger");
        EXPECT_EQ(again.report["stateHash"], played.report["stateHash"]);
        EXPECT_EQ(again.said, played.said);
        return played;
    }

    /// By pad, with `change` pressed on the row that lies so far below Quality.
    void changeSetting(int row, std::string_view change) {
        play(formatText("start, dpdown, a, dpdown*{}, {}", row, change));
    }

    TempDirectory folder;
    std::string lua;
    bool pauses = true;
};

TEST_F(Menus, EachOfItsButtonsStopsTheWorldItsTimersAndItsAnimation) {
    lua = "timer.Simple(1, function() say('late') end)";
    for (const char* button : {"Escape", "start", "back"}) {
        const Played paused = play(formatText("{}, wait*20", button));
        EXPECT_EQ(paused.focusedRow, "Resume");
        EXPECT_EQ(paused.report["ticks"].number(), 19);
        EXPECT_NEAR(paused.animated, 0.32f, 0.02f);
        EXPECT_EQ(paused.said, "");
    }
    EXPECT_EQ(play("start, wait*20, a, a, wait*10").said, "jump late ");
    pauses = false;
    EXPECT_EQ(play("start, wait*20").said, "late ");
}

TEST_F(Menus, WhatIsLetGoInAPauseIsLetGoAfterIt) {
    lua = "hook.Add('Tick', 'up', function() if input.released('interact') then say('up') end end)";
    EXPECT_EQ(play("key E down, Escape, key E up, Escape, wait").said, "interact up ");
}

TEST_F(Menus, AScriptsRowsWorkWhilePaused) {
    lua = R"(ui.menuRow{text = "Hard", value = false, onChange = function(on) say(tostring(on)) end}
             ui.menuRow{text = "Speed", value = 2, min = 1, max = 5, step = 1,
                        onChange = function(n) say(string.format("%d", n)) end}
             ui.menuRow{text = "Again", onPress = function() say("again") end})";
    const Played played = play("start, dpdown, a, a, dpdown, dpright*2, dpdown, a, wait");
    EXPECT_EQ(played.said, "true false 3 4 again ");
    EXPECT_EQ(played.focusedRow, "");
}

constexpr std::string_view kToControls = "start, dpup*2, a";

TEST_F(Menus, APadAloneRebindsSeesThePromptChangeAndKeepsItUntilAReset) {
    const float before = play("a", kShot).promptWidth;
    const Played rebound = play(formatText("{}, a, rightshoulder", kToControls), kShot);
    EXPECT_EQ(rebound.focusedRow, "Jump");
    EXPECT_GT(rebound.promptWidth, before);
    EXPECT_EQ(play("a, y, rightshoulder").said, "interact jump ");

    EXPECT_EQ(play(formatText("{}, dpup, a, start, a, rightshoulder", kToControls)).said, "jump ");
    EXPECT_EQ(play("a, y, rightshoulder").said, "jump interact ");
}

TEST_F(Menus, StartCancelsARebindingAndAClashIsShownInRed) {
    const auto redPixels = [&] {
        const Image picture = loadImage(folder / "a.png").value_or(Image());
        int count = 0;
        for (std::size_t i = 0; i < picture.pixels.size(); i += 4) {
            const int green = picture.pixels[i + 1];
            count += picture.pixels[i] > green + 50 && green < picture.pixels[i + 2] + 25 ? 1 : 0;
        }
        return count;
    };
    const Played cancelled = play(formatText("{}, a, start", kToControls), kShot);
    EXPECT_EQ(cancelled.focusedRow, "Jump");
    EXPECT_FALSE(std::filesystem::exists(folder / "user/input.json"));
    const int calm = redPixels();
    EXPECT_EQ(play(formatText("{}, a, y", kToControls), kShot).clashes, 1U);
    EXPECT_GT(redPixels(), calm + 500);
}

TEST_F(Menus, NoRebindingOfTheMenusOwnButtonsLocksAPadOut) {
    // From the bottom: the reset, Frame times, two pages, Back, Select, four arrows, and the menu itself.
    for (const auto& [rowsUp, button] : {std::pair{6, "b"}, {6, "dpup"}, {10, "a"}, {11, "a"}, {11, "dpup"}}) {
        SCOPED_TRACE(formatText("{} {}", rowsUp, button));
        play(formatText("{}, dpup*{}, a, {}", kToControls, rowsUp, button));
        EXPECT_EQ(play(formatText("a, {}, dpup", kToControls)).focusedRow, "Reset to defaults");
    }
    play(formatText("{}, dpup*6, a, x", kToControls));
    EXPECT_EQ(play("start, dpup*2, a, x").focusedRow, "Jump") << "a free button is taken";
}

TEST_F(Menus, AnActionThatAScriptDefinesLateIsListedReboundKeptAndReplayed) {
    lua = R"(timer.Simple(0.1, function()
        input.define("dash", "Dash", "F", "x")
        hook.Add("Tick", "dash", function() if input.pressed("dash") then say("dash " .. input.style()) end end)
    end))";
    const Played first = play(formatText("F, x, {}, dpdown*9, a, leftstick", kToControls));
    EXPECT_EQ(first.said, "dash keyboard dash xbox ");
    EXPECT_EQ(first.focusedRow, "Dash");
    EXPECT_EQ(play("x, leftstick").said, "dash xbox ");
}

TEST_F(Menus, SensitivityAndInvertingChangeTheActions) {
    constexpr std::string_view kLook = "click, mouse move 100 -50, pad1 righty -1, pad1 righty 0";
    const Played plain = play(kLook);
    EXPECT_EQ(plain.look, Vec2(100, 50));
    EXPECT_EQ(plain.turn, Vec2(0, 6));
    changeSetting(7, "dpright*5");
    EXPECT_EQ(play(kLook).look, Vec2(150, 75));
    changeSetting(8, "dpleft*5");
    EXPECT_EQ(play(kLook).turn, Vec2(0, 3));
    changeSetting(9, "a");
    const Played inverted = play(kLook);
    EXPECT_EQ(inverted.look, Vec2(150, -75));
    EXPECT_EQ(inverted.turn, Vec2(0, -3));
}

TEST_F(Menus, InterfaceSizeMovesRowsUnderThePointerAndFrameTimesAreDrawn) {
    constexpr std::string_view kPoint = "Escape, mouse at 100 150";
    EXPECT_EQ(play(kPoint).focusedRow, "Controls");
    const auto cardWidth = [&] {
        run("--size 960x540 --quality low --shot @/a.png");
        const Image picture = loadImage(folder / "a.png").value_or(Image());
        int dark = 0;
        for (int x = 0; x < picture.width; ++x) {
            dark += picture.pixels[std::size_t{4} * (30 * picture.width + x) + 2] < 70 ? 1 : 0;
        }
        return dark;
    };
    const int usual = cardWidth();
    changeSetting(2, "dpright*5");
    const int large = cardWidth();
    EXPECT_GT(large, usual * 1.4);
    EXPECT_EQ(play(kPoint).focusedRow, "Resume");
    changeSetting(3, "a");
    EXPECT_GT(cardWidth(), large + 100);
}

TEST_F(Menus, TheInterfaceKeepsItsSizeWhileItsSliderIsHeld) {
    play("Escape, Down, Return, mouse at 330 196, mouse left down, wait*3, mouse left up");
    EXPECT_EQ(readData(folder / "user/settings.json")["interfaceSize"].number(), 1.4);
}

TEST_F(Menus, AModalPanelWorksByKeysPadOrMouseAloneWhileTheGameRests) {
    lua = R"(local function button(name) return {button = name, onPress = function() say(name) end} end
        box = ui.panel{width = 400, onClose = function() say("closed") end,
                       {row = {button("a"), {button = "off", enabled = false}, button("b")}}, button("c")})";
    EXPECT_EQ(play("E, Space, Right, Return, Down, Return, Down, Escape, E").said, "a b c closed interact ");
    EXPECT_EQ(play("a, dpleft, a, dpup, a, start, a, b, a").said, "a b c closed jump ");
    EXPECT_EQ(play("mouse at 780 320, click, mouse at 640 320, click, mouse at 640 360, click, mouse right down").said,
              "b c closed ");
}

TEST_F(Menus, OtherPanelsButtonsTakeAFreeMouseOrARowOfTheMenu) {
    lua = R"(input.freeMouse()
        ui.panel{modal = false, {button = "{jump} Build", onPress = function() say("build") end}})";
    const Played played = play("mouse at 1200 45, click, mouse at 600 400, click, mouse move 9 0, mouse right down, "
                               "mouse move 30 0, mouse right up, mouse at 1200 45, click");
    EXPECT_EQ(played.said, "build fire build ");
    EXPECT_EQ(played.look, Vec2(30, 0));
    EXPECT_EQ(play("start, dpdown").focusedRow, "Build");
    EXPECT_EQ(play("a, start, dpdown, a").said, "jump build ");
}

TEST_F(Menus, PanelsLeaveTheMiddleClearUntilOneIsModal) {
    lua = R"(ui.prompt("jump", "Jump") ui.prompt("interact", "Open")
        ui.panel{title = "Coin run", {text = "Coins", detail = "7 / 12", bold = true},
                 {bar = 0.7, text = "Health", detail = 70, color = "good"}, {bar = 0.3, color = Vec(0.6, 0.2, 1)}}
        ui.panel{{text = "1:23", size = 28, bold = true, align = "center"}}
        ui.panel{at = "topleft", "Find the {interact} switch"}
        ui.panel{at = "bottomleft", width = 320, title = "The standing mannequin",
                 {text = "Its hand reaches for the ball, and its head follows you as you walk round.", color = "muted"},
                 {rule = true}, {heading = "Cameras"}, {row = {"{jump} Jump", "{jump:playstation} on a pad"}}}
        ui.panel{at = "bottomright", modal = false, {row = {{button = "Build"}, {button = "Sell", color = "bad"}}}}
        ui.label(Vec(-2.2, -0.3, 0), {{text = "Goblin", align = "center"}, {bar = 0.4, color = "bad"}})
        ui.banner("Level 2", {detail = "Reach the flag", seconds = 0.9})
        ui.toast("+1 coin", {seconds = 0.9}) ui.toast("The gate is open", {color = "good", seconds = 0.9})
        timer.Simple(1, function() ui.panel{title = "You win!", "All twelve coins, with time to spare.",
            {row = {{card = {{heading = "Time"}, {text = "1:23", size = 22, bold = true}}},
                    {card = {{heading = "Best"}, {text = "1:19", size = 22, bold = true}}}}}, {space = 2},
            {row = {{button = "Play again"}, {button = "Next level", enabled = false}, {button = "Quit"}}},
            onClose = print} end))";
    const Path pictures = environmentValue("KKE_TEST_PICTURES").value_or(folder.path().string());
    for (const char* size : {"1280x720", "640x360"}) {
        const auto file = [&](const char* name) { return pictures / formatText("{}-{}.png", name, size); };
        folder.write("steps.txt",
                     formatText("0.4 shot \"{}\"\n1.5 shot \"{}\"\n", file("panels").string(), file("modal").string()) +
                         steps("wait*15, start, dpdown*3, a") +
                         formatText("2.5 shot \"{}\"", file("settings").string()));
        run(formatText("--input @/steps.txt --quality low --size {}", size));
        const auto middleIsCard = [&](const char* name) {
            const Image picture = loadImage(file(name)).value_or(Image{1, 1, {0, 0, 0, 0}});
            return picture.pixels[std::size_t{4} * (picture.height / 2 * picture.width + picture.width * 3 / 5) + 2] <
                   70;
        };
        EXPECT_TRUE(middleIsCard("modal")) << size;
        EXPECT_TRUE(size == std::string_view("640x360") || !middleIsCard("panels"));
    }
}

TEST(Cards, KeepClearOfEachOtherOnTheScreen) {
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        const Rect screen{{0, 0}, {random.range(850, 1700), 720}};
        std::vector<Rect> taken{Rect::at({16, 16}, {300, 200})};
        for (int i = 0; i < 6; ++i) {
            const Vec2 size{random.range(80, 220), random.range(40, 140)};
            const Rect wanted = cards::anchored(static_cast<UiAnchor>(random.below(9)), size, screen.max);
            const Rect place = cards::nearestFree(wanted, taken, screen.max);
            ASSERT_TRUE(screen.contains(place.min) && screen.contains(place.max));
            ASSERT_TRUE(std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(place); }));
            taken.push_back(place);
        }
    }
}

/// A Shell whose sound can be recorded.
struct Heard : testing::Test, AppParts {
    Heard() : AppParts(AudioOutput::Loopback) { folder.write("hum.wav", waveFile()); }

    void tap(std::string_view key, int times = 1) {
        for (int i = 0; i < 2 * times; ++i) {
            shell.handle(DeviceEvent::key(controlCode(ControlKind::Key, key).value(), i % 2 == 0));
            Actions actions = input.tick()[0];
            shell.tick(actions);
        }
    }

    /// Once the menu's own sounds are over.
    float level() {
        view.update();
        return Recording(audio, 1.5f).both(1);
    }

    TempDirectory folder;
    Options options;
    Screen screen{nullptr, options, log};
    Canvas canvas = Canvas::create().value();
    Shell shell{{app, screen, canvas, nullptr, options}, {}, {}};
    ScriptSounds sounds;
    ScriptSoundView view{audio, sounds, folder.path()};
    int lastVoice = 0;
};

TEST_F(Heard, EachVolumeChangesItsOwnSounds) {
    ASSERT_EQ(view.library().length("hum.wav"), 0.5f);
    const auto levels = [&] {
        sounds = {.music = {"hum.wav", 0.5f, 0}};
        const float music = level();
        sounds = {{{.id = ++lastVoice, .sound = "hum.wav", .volume = 0.5f, .loop = true}}, {.fadeSeconds = 0}};
        return Vec2(music, level());
    };
    const Vec2 usual = levels();
    ASSERT_GT(std::min(usual.x, usual.y), 0.05f);
    tap("Escape");
    tap("Down");
    tap("Return");
    tap("Down", 3);
    for (const auto& [presses, share] : {std::pair{4, Vec2(0.5f)}, {5, {0.25f, 0.5f}}, {10, {0.25f, 0}}}) {
        tap("Down");
        tap("Left", presses);
        EXPECT_LT(glm::distance(levels() / usual, share), 0.02f) << panel.focusedRow();
    }
}

TEST_F(Heard, AScriptsVoiceStartsMovesAndStops) {
    ASSERT_OK(view.library().length("hum.wav"));
    sounds.voices = {{.id = 1, .sound = "hum.wav", .position = Vec3(0, 0, 2), .loop = true}};
    const float near = level();
    sounds.voices[0].position = Vec3(0, 0, 20);
    EXPECT_NEAR(level(), near / 5, near / 20);
    sounds.voices[0].state = ScriptVoice::State::Stopped;
    EXPECT_LT(level(), 1e-3f);
    EXPECT_THAT(errorOf(view.library().length("none.ogg")), HasSubstr("none.ogg"));
}

// SDL's offscreen driver has real swapchains, and unlike a bare X server it grants a full screen.
TEST(WindowSettings, QualityVsyncAndFullScreenReachAWindow) {
    const TempDirectory folder;
    Outcome outcome;
    const auto run = [&](std::string_view list, float seconds) {
        folder.write("steps.txt", steps(list));
        const std::string flags = formatText("--size 160x90 --input steps.txt --seconds {} --report a.json", seconds);
        outcome = runProgram(folder, "kke", "view board_fence " + flags, "SDL_VIDEO_DRIVER=offscreen");
        return readData(folder / "a.json");
    };
    const Value before = run("wait", 0.1f);
    if (!outcome.log.contains("in software")) {
        GTEST_SKIP() << "only the software driver is sure to draw to an offscreen window: " << outcome.log;
    }
    ASSERT_EQ(outcome.status, 0) << outcome.log;
    EXPECT_TRUE(before["window"]["vsync"].flag());
    EXPECT_FALSE(before["window"]["fullScreen"].flag());

    const Value changed = run("start, dpup*3, a, dpleft, dpdown*2, a, start", 1.3f);
    EXPECT_NE(changed["drawCalls"], before["drawCalls"]);
    EXPECT_FALSE(changed["window"]["vsync"].flag());

    run("start, dpup*3, a, dpdown, a", 0.95f);
    const Value restarted = run("wait", 0.02f);
    EXPECT_TRUE(restarted["window"]["fullScreen"].flag());
    EXPECT_NE(restarted["window"]["size"], before["window"]["size"]);
    EXPECT_EQ(outcome.status, 0) << outcome.log;
}

} // namespace
} // namespace kke::test
