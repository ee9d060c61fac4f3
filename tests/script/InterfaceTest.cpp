// Lua's `ui`, `input` and `audio`. What players see and hear of them is tested in tests/app/MenuTest.cpp.

#include "input/Devices.h"
#include "script/Scripted.h"

#include <kke/script/detail/AudioModule.h>
#include <kke/script/detail/InputModule.h>
#include <kke/script/detail/UiModule.h>

namespace kke::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

struct Interface : testing::Test, Devices {
    Interface() {
        const auto length = [](const std::string& sound) -> Result<float> {
            return sound == "gone.wav" ? Result<float>(fail("gone.wav: no such file")) : 0.5f;
        };
        lua.add(script::uiModule(lua.host, scriptActions, shown));
        lua.add(script::inputModule(lua.host, scriptActions, shown));
        lua.add(script::audioModule(lua.host, sounds, {{"pickup", "impact_wood"}, {"music_box"}, length}));
    }

    void step(int count = 1) {
        for (int i = 0; i < count; ++i) {
            lua.players = {tick()};
            lua.tick();
        }
    }

    /// Each statement fails with its function's name and the cause, and changes nothing.
    void expectRefused(std::initializer_list<std::pair<std::string, std::string>> cases) {
        const std::uint64_t before = lua.hash();
        for (const auto& [source, cause] : cases) {
            EXPECT_THAT(lua.error(source),
                        AllOf(HasSubstr(source.substr(0, source.find_first_of("({"))), HasSubstr(cause)));
        }
        EXPECT_EQ(lua.hash(), before);
    }

    ScriptInterface shown;
    ScriptSounds sounds;
    script::ScriptActions scriptActions{input};
    Scripted lua;
};

TEST_F(Interface, APanelIsBuiltFromTablesAndChangedByName) {
    ASSERT_EQ(lua.run(R"(hud = ui.panel{at = "bottom", title = "Score", "Plain",
        {row = {{text = 0, id = "coins"}, {bar = 2, text = "Health", id = "hp", color = "good"}}}})"),
              "");
    const UiDocument& panel = shown.documents.at(0);
    EXPECT_EQ(panel.anchor, UiAnchor::Bottom);
    EXPECT_FALSE(panel.modal);
    const auto cell = [&](int index) { return panel.body.children.at(1).children.at(index); };
    EXPECT_EQ(cell(1).value, 1);

    const std::uint64_t before = lua.hash();
    ASSERT_EQ(lua.error("ui.set(hud, 'coins', 12) ui.set(hud, 'hp', 0.25) ui.set(hud, 'hp', {detail = '25'})"
                        "ui.set(hud, 'First') ui.hide(hud)"),
              "");
    EXPECT_EQ(cell(0).text, "12");
    EXPECT_EQ(cell(1).value, 0.25f);
    EXPECT_EQ(cell(1).text + cell(1).detail, "Health25");
    EXPECT_EQ(panel.body.children[0].text, "First");
    EXPECT_FALSE(lua.value("ui.visible(hud)").flag());
    EXPECT_NE(lua.hash(), before);

    ASSERT_EQ(lua.error("ui.fill(hud, {title = 'Only this'})"), "");
    EXPECT_EQ(panel.body.children.size(), 2U);
    ASSERT_EQ(lua.error("ui.fill(hud, {'One'})"), "");
    EXPECT_EQ(panel.body.children.size(), 1U);
    EXPECT_EQ(panel.title, "Only this");
}

TEST_F(Interface, APressArrivesAsACommandUnlessItsButtonIsOutOfReach) {
    ASSERT_EQ(lua.run(R"(count = 0
        box = ui.panel{{button = "Go", id = "go", onPress = function() count = count + 1 end},
                       {button = "Done", onPress = ui.remove}})"),
              "");
    EXPECT_TRUE(shown.documents.at(0).modal);
    const std::vector<UiElement> buttons = shown.documents[0].body.children;
    for (const char* change : {"", "ui.hide(box)", "ui.show(box) ui.set(box, 'go', {enabled = false})"}) {
        ASSERT_EQ(lua.error(change), "");
        lua.commands = {uiCommand(buttons[0].control), "ui", "ui x y", "ui 1e30 0", uiCommand(999)};
        step();
        EXPECT_EQ(lua.value("count").integer(), 1) << change;
    }
    lua.commands = {uiCommand(buttons[1].control), uiCommand(buttons[1].control)};
    step();
    EXPECT_THAT(shown.documents, IsEmpty());
    EXPECT_EQ(lua.errors(), "");
}

TEST_F(Interface, MessagesPassAndAllElseLeavesWithItsScript) {
    ASSERT_EQ(lua.run("ui.panel{'Other'}", "other.lua"), "");
    ASSERT_EQ(lua.run(R"(ui.panel{"A"} ui.label(Vec(0, 1, 0), "B") ui.prompt("jump", "Hop")
        ui.menuRow{text = "C", onPress = function() end} ui.banner("D", {seconds = 9})
        for i = 1, 6 do ui.toast(i, {seconds = 1}) end)"),
              "");
    step(59);
    ASSERT_EQ(shown.toasts.size(), 4U);
    EXPECT_EQ(shown.toasts[0].text, "3");
    step();
    EXPECT_THAT(shown.toasts, IsEmpty());
    EXPECT_TRUE(shown.banner);
    lua.unload();
    EXPECT_EQ(shown.documents.size(), 1U);
    EXPECT_TRUE(!shown.banner && shown.prompts.empty() && shown.menuRows.empty());
}

TEST_F(Interface, BadPanelsAreRefused) {
    ASSERT_EQ(lua.run(R"(hud = ui.panel{{text = "a", id = "score"}} gone = ui.panel{} ui.remove(gone)
        many, deep = {}, {"x"}
        for i = 1, 129 do many[i] = "x" end
        for i = 1, 6 do deep = {{row = deep}} end)"),
              "");
    expectRefused({{"ui.open('hud.rml')", "ui.panel{"},
                   {"ui.load('<rml/>')", "ui.panel{"},
                   {"ui.panel{at = 'toplef'}", "did you mean 'topleft'"},
                   {"ui.panel{{row = {{txet = 'a'}}}}", "did you mean 'text'"},
                   {"ui.panel{{row = {{bar = 0/0}}}}", "'bar'"},
                   {"ui.panel{{row = {{text = 'a', size = 1e9}}}}", "from 8 to 96"},
                   {"ui.panel{{row = {{button = 'a', onPress = 3}}}}", "function"},
                   {"ui.panel{{text = 'a', onPress = print}}", "does not take"},
                   {"ui.panel{{text = 'a', id = 'x'}, {bar = 1, id = 'x'}}", "two elements"},
                   {"ui.panel{string.rep('x', 1001)}", "1000 bytes"},
                   {"ui.panel(many)", "128 elements"},
                   {"ui.panel(deep)", "6 deep"},
                   {"ui.label(Vec(0, 0, 0), {button = 'a'})", "cannot hold a button"},
                   {"ui.menuRow{text = 'a'}", "onPress"},
                   {"ui.set(hud, 'scroe', 1)", "did you mean 'score'"},
                   {"ui.set(hud, 'score', {text = 'b', visible = 3})", "visible"},
                   {"ui.set(gone, 'x')", "removed"},
                   {"ui.remove(gone)", "removed"},
                   {"ui.move(hud, Vec(0, 0, 0))", "not a label"}});
    EXPECT_THAT(lua.error("for i = 1, 99 do ui.panel{} end"), HasSubstr("16 panels"));
    EXPECT_EQ(shown.documents.size(), 16U);
    EXPECT_EQ(lua.run("ui.panel{}", "other.lua"), "");
}

TEST_F(Interface, ActionsFollowKeysPadsChordsAndTriggers) {
    ASSERT_EQ(lua.run(R"(input.define("dash", "Dash", "Left Shift", "rt")
        input.define("reset", nil, "Ctrl+Keypad +", "lb + dpad_up")
        input.define("charge", "Charge", "Mouse Right", nil, {trigger = "hold", holdTime = 0.1})
        input.defineAxis("lean", "Lean", "Z", "X") input.vector("move"))"),
              "");
    key("Left Shift", true);
    key("Left Ctrl", true);
    key("Keypad +", true);
    key("Z", true);
    key("W", true);
    input.handle(DeviceEvent::mouseButton(3, true));
    step();
    EXPECT_TRUE(lua.value("input.pressed('dash') and input.pressed('reset') and not input.held('charge')").flag());
    EXPECT_EQ(lua.value("input.value('lean')").number(), -1);
    EXPECT_EQ(lua.value("input.vector('move')").vec(), Vec3(0, 1, 0));
    EXPECT_FALSE(lua.value("input.pointer()").given());
    step(7);
    EXPECT_TRUE(lua.value("input.held('dash') and not input.pressed('dash') and input.held('charge')").flag());
    key("Left Shift", false);
    input.handle(DeviceEvent::mousePosition({320, 360}));
    step();
    EXPECT_TRUE(lua.value("input.released('dash')").flag());
    EXPECT_EQ(lua.value("input.pointer()").vec(), Vec3(0.25f, 0.5f, 0));
    axis("righttrigger", 0.75f);
    step();
    EXPECT_EQ(lua.value("input.value('dash')").number(), 0.75f);

    expectRefused({{"input.define('a', 'A', 'Spce')", "did you mean 'Space'"},
                   {"input.define('a', 'A', 'F', 'r1')", "lb, rb"},
                   {"input.define('a b')", "no spaces"},
                   {"input.define('ui.accept')", "menu's"},
                   {"input.define('move')", "another sort"},
                   {"input.pressed('dahs')", "did you mean 'dash'"},
                   {"input.style(2)", "no player 2"}});
    EXPECT_FALSE(input.find("a"));
}

TEST_F(Interface, AnActionLeavesWithItsScriptButThePlayersChoiceStays) {
    const ActionId jump = input.defineStandard("jump");
    const auto keyOf = [&](const char* id) { return controlLabel(input.binding({input.find(id)})->source); };
    ASSERT_EQ(lua.run("input.define('dash', 'Dash', 'F') input.define('jump', 'Hop', 'J') input.freeMouse()"), "");
    EXPECT_EQ(keyOf("jump"), "J");
    EXPECT_TRUE(shown.freeMouse);
    ASSERT_EQ(lua.run("input.define('dash', 'Dash', 'G')"), "");
    EXPECT_EQ(keyOf("dash") + keyOf("jump"), "GSpace");
    EXPECT_FALSE(shown.freeMouse);

    input.setBindings(input.find("dash"), {bind::key("H")});
    lua.unload();
    EXPECT_THAT(input.actions(), testing::ElementsAre(jump));
    ASSERT_EQ(lua.run("input.define('dash', 'Dash', 'G')"), "");
    EXPECT_EQ(keyOf("dash"), "H");
}

TEST_F(Interface, TheStyleComesWithTheTickAndPromptsAreMarks) {
    ASSERT_EQ(lua.run("seen = '' hook.Add('InputStyle', 's', function(style) seen = seen .. style .. ' ' end)"), "");
    input.handle(DeviceEvent::plugged(1, PadFamily::PlayStation));
    button("a", true);
    const Actions onPad = tick();
    EXPECT_EQ(input.restore(input.store(onPad)), onPad);
    EXPECT_EQ(lua.value("input.style()").text(), "keyboard");
    step(2);
    EXPECT_EQ(lua.value("input.style()").text(), "playstation");
    tapKey("W");
    step();
    EXPECT_EQ(lua.value("seen").text(), "playstation keyboard ");
    EXPECT_EQ(lua.value("input.prompt('jump') .. input.prompt('jump', 'Hop', 1) .. input.glyph('jump', 'xbox')").text(),
              "{jump} Jump{jump} Hop{jump:xbox}");
    EXPECT_EQ(lua.value("input.promptText('{jump} or {this}')").text(), "{jump} or {this}");
}

TEST_F(Interface, ASoundPlaysForItsLengthAndALoopUntilItsScriptGoes) {
    ASSERT_EQ(lua.run(R"(once = audio.play("pickup", {pitch = 2})
        loop = audio.play(audio.sound("./sfx//hum.wav"), {loop = true, pos = Vec(1, 0, 0)})
        audio.move(loop, Vec(2, 0, 0)) audio.volume(loop, 0.5) audio.music("music_box")
        audio.impact(Vec(0, 0, 0), audio.materials().Wood) audio.impact(Vec(0, 0, 0), "stone", 0.2))"),
              "");
    ASSERT_EQ(sounds.voices.size(), 4U);
    EXPECT_EQ(sounds.voices[1].sound + sounds.voices[2].sound + sounds.voices[3].sound,
              "sfx/hum.wavimpact_woodimpact_stone");
    EXPECT_LT(sounds.voices[3].volume, sounds.voices[2].volume);
    step(14);
    EXPECT_TRUE(lua.value("audio.playing(once)").flag());
    step();
    EXPECT_FALSE(lua.value("audio.playing(once)").flag());

    ASSERT_EQ(lua.error("for i = 1, 1000 do audio.play('pickup') end audio.stop(once)"), "");
    EXPECT_LE(sounds.voices.size(), 256U);
    step(60);
    ASSERT_EQ(sounds.voices.size(), 1U);
    EXPECT_EQ(sounds.voices[0].position, Vec3(2, 0, 0));
    EXPECT_EQ(sounds.voices[0].volume, 0.5f);
    lua.unload();
    EXPECT_EQ(sounds.voices[0].state, ScriptVoice::State::Stopped);
    EXPECT_EQ(sounds.music.sound, "");
}

TEST_F(Interface, AStoppedScriptLeavesNoDeadMenuAndNoLoop) {
    ASSERT_EQ(lua.run("ui.panel{{button = 'Stay'}} audio.play('pickup', {loop = true})", "other.lua"), "");
    ASSERT_EQ(
        lua.run(R"(ui.panel{'Score'} ui.menuRow{text = 'Again', onPress = print} audio.play('pickup', {loop = true})
                         ui.panel{{button = 'Go', onPress = function() while true do end end}})"),
        "");
    lua.commands = {uiCommand(shown.documents.back().body.children[0].control)};
    step();
    EXPECT_THAT(lua.errors(), HasSubstr("is stopped"));
    ASSERT_EQ(shown.documents.size(), 2U);
    EXPECT_EQ(shown.documents[0].body.children[0].text, "Stay");
    EXPECT_EQ(shown.documents[1].body.children[0].text, "Score");
    EXPECT_THAT(shown.menuRows, IsEmpty());
    EXPECT_EQ(sounds.voices[0].state, ScriptVoice::State::Playing);
    EXPECT_EQ(sounds.voices[1].state, ScriptVoice::State::Stopped);
}

TEST_F(Interface, ColoursAreWrittenAsInTheWorld) {
    ASSERT_EQ(
        lua.run("ui.toast('a', {color = '#ff8000'}) ui.panel{{row = {{text = 'b', color = Vec(1, 128 / 255, 0)}}}}"),
        "");
    EXPECT_TRUE(near(std::get<Vec3>(shown.toasts[0].color), colorFromHex(0xff8000)));
    EXPECT_TRUE(near(std::get<Vec3>(shown.documents[0].body.children[0].children[0].color), colorFromHex(0xff8000)));
    expectRefused(
        {{"ui.toast('a', {color = '#f80'})", "like '#ff8800'"}, {"ui.toast('a', {color = 'red'})", "accent"}});
}

TEST_F(Interface, AHugeNameGetsAShortErrorAndItsHint) {
    const std::string error = lua.error("audio.play('pickup' .. ('x'):rep(1e7))");
    EXPECT_THAT(error, AllOf(HasSubstr("no built-in sound 'pickupxx"), HasSubstr("did you mean 'pickup'")));
    EXPECT_LT(error.size(), 400U);
    EXPECT_EQ(nearestWord(std::string(100, 'a') + "b", std::array<std::string_view, 2>{"a", "ab"}), "a")
        << "its end is not read";
}

TEST_F(Interface, BadSoundsAreRefused) {
    ASSERT_EQ(lua.run(""), "");
    expectRefused({{"audio.play('pikup')", "did you mean 'pickup'"},
                   {"audio.play('gone.wav')", "no such file"},
                   {"audio.sound('../a.wav')", "game's folder"},
                   {"audio.music('/a.ogg')", "game's folder"},
                   {"audio.play('pickup', {pitch = 0})", "pitch"},
                   {"audio.impact(Vec(0, 0, 0), 'cheese')", "Stone, Wood"},
                   {"audio.stop(7)", "not an id"}});
    EXPECT_THAT(lua.error("for i = 1, 99 do audio.play('pickup', {loop = true}) end"), HasSubstr("64 loops"));
}

TEST_F(Interface, APromptDefinesAStandardActionAndRefusesAnUnknownOne) {
    ASSERT_FALSE(input.find("interact"));
    ASSERT_EQ(lua.run("ui.prompt('interact', 'Use')"), "");
    ASSERT_TRUE(input.find("interact"));
    EXPECT_THAT(input.bindings(input.find("interact")), testing::Not(IsEmpty()));
    expectRefused({{"ui.prompt('nonsense', 'x')", "there is no action 'nonsense'"}});
    EXPECT_EQ(shown.prompts.size(), 1U);
    lua.unload();
    EXPECT_FALSE(input.find("interact"));
}

} // namespace
} // namespace kke::test
