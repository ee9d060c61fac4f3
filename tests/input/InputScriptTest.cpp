#include "support/Support.h"

#include <kke/core/Random.h>
#include <kke/input/InputScript.h>

namespace kke {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr std::string_view kScript = R"(# seconds  device  control  value
0.5  key    w             down
0.5  key    "Left Shift"  DOWN  # run
3    pad1   leftx         -0.5
3    pad2   a             down
3.5  pad2   unplug

4    mouse  move          40 0
4    mouse  at            640 360
4.1  mouse  left          down
5    shot   "the lap.png"
2    key    "#"           up
4    mouse  wheel         -1
3.5  pad3   plug          PlayStation
3.5  pad3   lefttrigger   down)";

std::vector<DeviceEvent> eventsAt(const InputScript& script, int tick) {
    std::vector<DeviceEvent> events;
    for (const InputScript::Event& timed : script.eventsAt(tick)) {
        events.push_back(timed.event);
    }
    return events;
}

TEST(InputScript, LinesBecomeEventsAndShotsAtTheirTicks) {
    const auto script = InputScript::parse(kScript, "lap.txt");
    ASSERT_OK(script);
    EXPECT_EQ(script->events.size(), 12u);
    EXPECT_THAT(eventsAt(*script, 30), ElementsAre(DeviceEvent::key(26, true), DeviceEvent::key(225, true)));
    EXPECT_THAT(eventsAt(*script, 120), ElementsAre(DeviceEvent::key(50, false)));
    EXPECT_THAT(eventsAt(*script, 180),
                ElementsAre(DeviceEvent::padAxis(1, 0, -0.5f), DeviceEvent::padButton(2, 0, true)));
    EXPECT_THAT(eventsAt(*script, 210),
                ElementsAre(DeviceEvent::unplugged(2), DeviceEvent::plugged(3, PadFamily::PlayStation),
                            DeviceEvent::padAxis(3, 4, 1)));
    EXPECT_THAT(eventsAt(*script, 240),
                ElementsAre(DeviceEvent::mouseMotion({40, 0}), DeviceEvent::mousePosition({640, 360}),
                            DeviceEvent::mouseWheel({0, -1})));
    EXPECT_THAT(eventsAt(*script, 246), ElementsAre(DeviceEvent::mouseButton(1, true)));
    ASSERT_EQ(script->shotsAt(300).size(), 1u);
    EXPECT_EQ(script->shotsAt(300)[0].file, "the lap.png");
    EXPECT_EQ(script->lastTick(), 300);
}

TEST(InputScript, TakesTheShortNamesThatLuaUses) {
    const auto brief = InputScript::parse("0 key shift down\n0 key Enter down\n0 pad1 rb down\n0 pad1 rt 1", "a");
    const auto full = InputScript::parse(
        "0 key \"Left Shift\" down\n0 key Return down\n0 pad1 rightshoulder down\n0 pad1 righttrigger 1", "b");
    ASSERT_OK(brief);
    ASSERT_OK(full);
    EXPECT_EQ(eventsAt(*brief, 0), eventsAt(*full, 0));
}

TEST(InputScript, AnErrorGivesFileLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"soon key W down", "the time in seconds must be a number"},
        {"-1 key W down", "the time in seconds must be a number"},
        {"1e300 key W down", "the time in seconds must be a number"},
        {"1 key", "a line needs"},
        {"1 key Spce down", "did you mean \"Space\""},
        {"1 key Left Shift down", "needs quotation marks"},
        {"1 key \"Left Shift down", "not closed"},
        {"1 key W", "down or up"},
        {"1 key W down now", "down or up"},
        {"1 pad0 a down", "no device \"pad0\""},
        {"1 pad1 leftx 2", "leftx must be a number from -1 to 1"},
        {"1 pad1 leftx nan", "leftx must be a number"},
        {"1 pad1 dpupp down", "did you mean \"dpup\""},
        {"1 pad1 rightsh down", "did you mean \"rightshoulder\""},
        {"1 pad1 plug sega", "xbox, playstation, nintendo"},
        {"1 mouse at 3", "an x and a y"},
        {"1 mouse mov 3 3", "did you mean \"move\""},
        {"1 shot a b.png", "one file name"},
        {"version 1", "before the timed lines"},
    };
    for (const auto& [line, cause] : cases) {
        const std::string error = test::errorOf(InputScript::parse("0 key A up\n\n" + line, "lap.txt"));
        EXPECT_THAT(error, StartsWith("lap.txt:3: ")) << line;
        EXPECT_THAT(error, HasSubstr(cause));
    }
}

TEST(InputScript, ANewerVersionIsRefusedBeforeItsLinesAreRead) {
    const auto script = InputScript::parse("# A lap.\nVersion 1 # or none\n1 key W down", "lap.txt");
    ASSERT_OK(script);
    EXPECT_EQ(script->events.size(), 1u);
    EXPECT_EQ(test::errorOf(InputScript::parse("version 2\n1 wand wave", "lap.txt")),
              "lap.txt:1: version is 2, but this engine reads version 1");
    EXPECT_THAT(test::errorOf(InputScript::parse("version", "lap.txt")), HasSubstr("one number"));
}

TEST(InputScript, AFileMayComeFromNotepadOrBeMissing) {
    const test::TempDirectory folder;
    const auto script = InputScript::load(folder.write("lap.txt", "\xef\xbb\xbf"
                                                                  "1\tkey\tW\tdown\r\n"));
    ASSERT_OK(script);
    EXPECT_THAT(eventsAt(*script, 60), ElementsAre(DeviceEvent::key(26, true)));
    EXPECT_THAT(test::errorOf(InputScript::load(folder / "none.txt")), HasSubstr("none.txt"));
}

TEST(InputScript, EveryKeyCanBeWrittenAtAnyTick) {
    Random random(1);
    for (int code = 0; code < 512; ++code) {
        const std::string_view name = controlName(ControlKind::Key, code);
        if (controlCode(ControlKind::Key, name) == code) {
            const auto tick = static_cast<int>(random.below(1'000'000));
            const auto script = InputScript::parse(formatText("{:.3f} key \"{}\" down", tick / 60.0, name), "keys.txt");
            ASSERT_OK(script);
            EXPECT_THAT(eventsAt(*script, tick), ElementsAre(DeviceEvent::key(code, true)));
        }
    }
}

TEST(InputScript, DamagedTextIsRefusedOrGivesOrderedFiniteEvents) {
    Random random(2);
    for (int round = 0; round < 1500; ++round) {
        std::string text(kScript.substr(0, 1 + random.below(kScript.size())));
        for (std::uint32_t edits = random.below(4); edits > 0; --edits) {
            const auto byte = static_cast<char>(random.chance(0.5f) ? random.next() : "\" #\n-e9"[random.below(7)]);
            text[random.below(static_cast<std::uint32_t>(text.size()))] = byte;
        }
        const auto script = InputScript::parse(text, "lap.txt");
        if (!script) {
            ASSERT_THAT(script.error().message, StartsWith("lap.txt:"));
            continue;
        }
        ASSERT_TRUE(std::ranges::is_sorted(script->events, {}, &InputScript::Event::tick));
        for (const InputScript::Event& timed : script->events) {
            ASSERT_TRUE(timed.tick >= 0 && std::isfinite(glm::length(timed.event.value)));
        }
    }
}

} // namespace
} // namespace kke
