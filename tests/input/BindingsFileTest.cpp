#include "input/Devices.h"
#include "support/Support.h"

#include <kke/core/DataFile.h>
#include <kke/core/Random.h>

namespace kke {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::ElementsAreArray;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr std::string_view kUsersFile = R"({"version": 1, "devices": {"swapped": true}, "note": "mine",
"players": [{"version": 1, "bindings": [
  {"action": "bark", "source": {"kind": "key", "code": 5}, "why": "B for bark"},
  {"action": "fly", "source": {"kind": "key", "code": 9}},
  {"action": "move", "source": {"kind": "kee", "code": 9}},
  {"action": "move", "source": {"kind": "gamepadAxis", "code": 77}},
  17
]}, {"bindings": [], "name": "second"}]})";

ControlSource randomSource(Random& random) {
    return {static_cast<ControlKind>(random.below(13)), static_cast<int>(random.below(2)),
            static_cast<int>(random.below(3)), static_cast<int>(random.below(3)) - 1};
}

Binding randomBinding(Random& random) {
    return {.source = randomSource(random),
            .sourceY = random.chance(0.3f) ? std::optional(randomSource(random)) : std::nullopt,
            .modifiers = random.chance(0.3f) ? std::vector{randomSource(random)} : std::vector<ControlSource>(),
            .trigger = static_cast<BindingTrigger>(random.below(7)),
            .component = static_cast<int>(random.below(2)),
            .scale = random.range(-3, 3),
            .invert = random.chance(0.5f),
            .deadzone = random.range(0, 0.95f),
            .curve = random.range(0.1f, 10),
            .threshold = random.range(0.01f, 1),
            .holdTime = random.unit(),
            .tapTime = random.unit(),
            .doubleTapWindow = random.unit()};
}

struct BindingsFileTest : ::testing::Test, test::Devices {
    test::TempDirectory folder;
    Path path = folder / "input.json";
    Log log{{.print = false}};
    ActionId move = input.defineStandard("move");
    ActionId bark = input.define({"bark", "Bark", {bind::key("Space"), bind::pad("a")}});

    InputMap restarted() {
        InputMap fresh;
        fresh.define(input.definition(move));
        fresh.define(input.definition(bark));
        EXPECT_EQ(test::errorOf(fresh.load(path, log)), "");
        return fresh;
    }
};

TEST_F(BindingsFileTest, AnyBindingsSurviveARestart) {
    ASSERT_OK(input.load(path, log));
    EXPECT_FALSE(std::filesystem::exists(path));
    Random random(1);
    for (int round = 0; round < 25; ++round) {
        std::vector<Binding> bindings(random.below(4));
        std::ranges::generate(bindings, [&] { return randomBinding(random); });
        input.setBindings(bark, bindings);
        ASSERT_OK(input.save());
        const InputMap fresh = restarted();
        ASSERT_THAT(fresh.bindings(bark), ElementsAreArray(bindings));
        ASSERT_THAT(fresh.bindings(move), ElementsAreArray(input.bindings(move)));
    }
    EXPECT_THAT(log.warnings(), IsEmpty());
}

TEST_F(BindingsFileTest, BadEntriesAreSkippedWithTheirLines) {
    folder.write("input.json", kUsersFile);
    ASSERT_OK(input.load(path, log));
    EXPECT_THAT(input.bindings(bark), ElementsAre(bind::key("B")));
    EXPECT_THAT(input.bindings(move), ElementsAreArray(input.definition(move).defaults));
    EXPECT_THAT(log.warnings(), ::testing::UnorderedElementsAre(
                                    AllOf(HasSubstr("input.json:1"), HasSubstr("note")),
                                    AllOf(HasSubstr("input.json:3"), HasSubstr("why")),
                                    AllOf(HasSubstr("input.json:4"), HasSubstr("no action \"fly\"")),
                                    AllOf(HasSubstr("input.json:5"), HasSubstr("kee"), HasSubstr("skipped")),
                                    AllOf(HasSubstr("input.json:6"), HasSubstr("code"), HasSubstr("skipped")),
                                    AllOf(HasSubstr("input.json:7"), HasSubstr("skipped")),
                                    AllOf(HasSubstr("input.json:8"), HasSubstr("name"))));
    EXPECT_THAT(input.bindings(input.define({"fly", "Fly", {bind::key("G")}})), ElementsAre(bind::key("F")));
}

TEST_F(BindingsFileTest, ASaveKeepsAllThatItDoesNotUnderstand) {
    folder.write("input.json", kUsersFile);
    ASSERT_OK(input.load(path, log));
    input.setBindings(bark, {bind::key("N")});
    ASSERT_OK(input.save());

    const Value before = DataFile::parse(kUsersFile, path).value().root;
    const Value after = DataFile::load(path, log).value().root;
    EXPECT_EQ(after["devices"], before["devices"]);
    EXPECT_EQ(after["note"], before["note"]);
    EXPECT_EQ(after["players"].items()[1], before["players"].items()[1]);
    const auto entries = after["players"].items()[0]["bindings"].items();
    EXPECT_TRUE(std::ranges::equal(entries.last(4), before["players"].items()[0]["bindings"].items().last(4)));
    EXPECT_EQ(entries[0]["why"].text(), "B for bark");
    EXPECT_THAT(restarted().bindings(bark), ElementsAre(bind::key("N")));

    const std::string once = readFile(path).value();
    ASSERT_OK(input.save());
    EXPECT_EQ(readFile(path).value(), once);
}

TEST_F(BindingsFileTest, YamlIsReadClampedAndSavedAsYaml) {
    const Path yaml = folder.write("input.yaml", "players:\n- bindings:\n  - action: bark\n    trigger: DoubleTap\n"
                                                 "    source: {kind: gamepadAxis, code: 5}\n    deadzone: 2\n");
    ASSERT_OK(input.load(path, log));
    EXPECT_EQ(input.bindings(bark)[0].deadzone, 0.95f);
    EXPECT_EQ(input.bindings(bark)[0].trigger, BindingTrigger::DoubleTap);
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("input.yaml:6: deadzone")));
    ASSERT_OK(input.save());
    EXPECT_FALSE(std::filesystem::exists(path));
    EXPECT_THAT(readFile(yaml).value(), HasSubstr("action: move"));
}

TEST_F(BindingsFileTest, ABrokenFileIsNamedAndNeverOverwritten) {
    std::vector<std::string> broken{"[]",
                                    "just words",
                                    R"({"version": 2})",
                                    R"({"players": 3})",
                                    R"({"players": [4]})",
                                    R"({"players": [{"bindings": {}}]})",
                                    std::string(64, '\0')};
    for (std::size_t length = 0; length < kUsersFile.size(); length += 7) {
        broken.emplace_back(kUsersFile.substr(0, length));
    }
    for (const std::string& text : broken) {
        folder.write("input.json", text);
        EXPECT_THAT(test::errorOf(input.load(path, log)), HasSubstr("input.json")) << text;
        EXPECT_THAT(input.bindings(bark), ElementsAreArray(input.definition(bark).defaults));
        EXPECT_THAT(test::errorOf(input.save()), AllOf(HasSubstr("not saved"), HasSubstr("input.json")));
        EXPECT_EQ(readFile(path).value(), text);
    }
}

TEST_F(BindingsFileTest, AFileThatBreaksDuringPlayIsNotOverwrittenEither) {
    ASSERT_OK(input.load(path, log));
    folder.write("input.json", "{\"players\": [");
    EXPECT_THAT(test::errorOf(input.save()), HasSubstr("not saved"));
    EXPECT_EQ(readFile(path).value(), "{\"players\": [");
}

TEST_F(BindingsFileTest, AnyBindingsGiveFiniteActionsThatComeToRest) {
    Random random(5);
    for (int round = 0; round < 60; ++round) {
        for (const ActionId action : {move, bark}) {
            input.setBindings(action, {randomBinding(random), randomBinding(random), randomBinding(random)});
        }
        for (int step = 0; step < 100; ++step) {
            const ControlSource source = randomSource(random);
            const int device = source.deviceClass() == DeviceClass::Pad ? 1 : 0;
            input.handle(DeviceEvent::control(source.kind, device, source.code, random.range(-2, 2)));
            ASSERT_TRUE(std::isfinite(glm::length(tick().axis(move))));
        }
        input.handle(DeviceEvent::unplugged(1));
        input.handle(DeviceEvent::focusLost());
        tick();
        input.clearToggles();
        tick();
        ASSERT_EQ(tick(), Actions()) << "round " << round;
    }
}

} // namespace
} // namespace kke
