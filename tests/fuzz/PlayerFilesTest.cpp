// What is kept for a player, and what plays in a player's place.

#include "BestTime.h"
#include "Choices.h"
#include "app/Replay.h"
#include "app/UserSettings.h"
#include "fuzz/Fuzz.h"

#include <kke/input/InputScript.h>
#include <kke/script/detail/ScriptStore.h>

namespace kke::fuzz {
namespace {

constexpr std::string_view kScript = R"(# seconds device control value
0 key "Left Shift" down
0 key Space down
0.1 pad1 leftx -0.5
0.1 pad1 righttrigger 1
0.1 pad2 plug nintendo
0.2 pad1 a down
0.2 mouse move 40 -3
0.2 mouse at 640 360
0.3 mouse wheel 1 2
0.3 mouse left down
0.4 pad1 unplug
0.5 shot lap.png
)";

InputMap standardInput() {
    InputMap input({.players = 2});
    for (const char* id : {"move", "look", "look.rate", "jump", "fire", "ui.scroll"}) {
        input.defineStandard(id);
    }
    return input;
}

/// Each tick's actions must be fit for a replay.
void playThrough(const InputScript& script, InputMap& input) {
    for (const InputScript::Event& line : script.events) {
        input.handle(line.event);
        const Actions& actions = input.tick().front();
        const auto restored = input.restore(input.store(actions));
        EXPECT_TRUE(restored == actions) << test::errorOf(restored);
    }
}

std::string sampleReplay() {
    InputMap input = standardInput();
    Recording recording({.game = "game", .arguments = {"--seed=3"}});
    const InputScript script = InputScript::parse(kScript, {}).value();
    for (const InputScript::Event& line : script.events) {
        input.handle(line.event);
        const std::span<const Actions> players = input.tick();
        recording.add({.players = {players.begin(), players.end()},
                       .commands = {"restart"},
                       .seated = line.tick > 10 ? 3 : 1,
                       .network = {{.machine = 1, .bytes = {1, 2, 250}}},
                       .networkSeconds = 12.5,
                       .typed = "a"},
                      {}, input);
    }
    const test::TempDirectory folder;
    EXPECT_EQ(test::errorOf(recording.save(folder / "sample")), "");
    return readFile(folder / "sample").value();
}

TEST(Fuzz, InputScripts) {
    run({.samples = {std::string(kScript)}, .form = Form::Lines}, [](const Trial& trial) -> Result<> {
        const auto script = InputScript::load(trial.file);
        KKE_TRY(script);
        EXPECT_TRUE(std::ranges::is_sorted(script->events, {}, &InputScript::Event::tick));
        InputMap input = standardInput();
        playThrough(*script, input);
        return {};
    });
}

TEST(Fuzz, Replays) {
    const InputMap input = standardInput();
    run({.samples = {sampleReplay()}, .form = Form::Lines}, [&](const Trial& trial) -> Result<> {
        auto replay = Replay::load(trial.file, trial.log);
        KKE_TRY(replay);
        while (!replay->isOver()) {
            const auto tick = replay->next(input);
            KKE_TRY(tick);
            EXPECT_TRUE((tick->seated >> tick->players.size()).none());
            EXPECT_TRUE(isFinite(tick->players.at(0).axis(input.find("move"))));
            KKE_TRY(replay->verify({}));
        }
        return {};
    });
}

TEST(Fuzz, Bindings) {
    const std::string sample = R"({version: 1, temporary: [wave], players: [{version: 1, unbound: [fire], bindings: [
        {action: jump, source: {kind: key, code: 44}, modifiers: [{kind: key, code: 225}], trigger: hold,
         holdTime: 0.01, tapTime: 0.2, doubleTapWindow: 0.3},
        {action: look, source: {kind: mouseMotion, code: 0}, component: 1, scale: 2},
        {action: move, source: {kind: gamepadAxis, code: 0, device: 1, half: -1}, threshold: 0.4, curve: 2,
         sourceY: {kind: gamepadAxis, code: 5}, deadzone: 0.2, invert: true}]}]})";
    const InputScript script = InputScript::parse(kScript, {}).value();
    run({.samples = {sample}, .rounds = 50}, [&](const Trial& trial) -> Result<> {
        InputMap input = standardInput();
        KKE_TRY(input.load(trial.file, trial.log));
        playThrough(script, input);
        InputMap again = standardInput();
        EXPECT_EQ(test::errorOf(input.save()) + test::errorOf(again.load(trial.file, trial.log)), "");
        for (const ActionId action : input.actions()) {
            EXPECT_TRUE(std::ranges::equal(again.bindings(action), input.bindings(action)));
        }
        return {};
    });
}

TEST(Fuzz, Settings) {
    const std::string sample = "{version: 1, quality: low, vsync: false, interfaceSize: 1.2, volume: 0.5, x: [1]}";
    run({.samples = {sample}, .rounds = 50}, [](const Trial& trial) -> Result<> {
        UserSettings settings;
        KKE_TRY(settings.load(trial.file, trial.log));
        UserSettings again;
        EXPECT_EQ(test::errorOf(settings.save()) + test::errorOf(again.load(trial.file, trial.log)), "");
        EXPECT_TRUE(again.volume == settings.volume && again.volume >= 0 && again.volume <= 1);
        return {};
    });
}

TEST(Fuzz, Stores) {
    const std::string sample = R"({format: kke.store, version: 1, values: {best: 12.5, name: Ann, list: [1, true, [a]],
        place: {$vec: [1, 2, 3]}, raw: {$bytes: ff00}, mixed: {$items: [1], $fields: [[$key, {deep: 2}]]}}})";
    run({.samples = {sample}}, [](const Trial& trial) -> Result<> {
        ScriptStore store;
        KKE_TRY(trial.read([&](const DataFile& file, Log& log) { return store.restore(file, log); }));
        ScriptStore again;
        const std::string saved = DataFile{.root = store.document()}.text();
        EXPECT_EQ(test::errorOf(again.restore(DataFile::parse(saved, "saved").value(), trial.log)), "");
        EXPECT_TRUE(again.document() == store.document());
        return {};
    });
}

TEST(Fuzz, BestTimes) {
    run({.samples = {"{version: 1, bestSeconds: 71.5}"}, .rounds = 50}, [](const Trial& trial) -> Result<> {
        const test::TempDirectory folder;
        overwrite(folder / "trial.json", trial.bytes);
        Saves saves(folder.path(), trial.log);
        const std::optional<float> seconds = farm::BestTime(saves, trial.log).seconds();
        EXPECT_TRUE(seconds ? *seconds > 0 : !trial.log.warnings().empty());
        return seconds ? Result<>() : refused(trial);
    });
}

TEST(Fuzz, SeaChoices) {
    const std::vector<sea::ShipClass> classes{{.id = "boat"}, {.id = "brig"}};
    const auto read = [&](const DataFile& file, Log& log) { return sea::Choices::read(file, classes, log); };
    const sea::Choices sample{.options = {.enemyClass = 1}};
    run({.samples = {DataFile{.root = sample.toValue(classes)}.text()}}, [&](const Trial& trial) -> Result<> {
        const auto choices = trial.read(read);
        KKE_TRY(choices);
        const Value saved = choices->toValue(classes);
        EXPECT_TRUE(read({.root = saved}, trial.log).value().toValue(classes) == saved);
        return {};
    });
}

} // namespace
} // namespace kke::fuzz
