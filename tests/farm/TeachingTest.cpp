// Teaching through the real program, with a player's keys and buttons.

#include "support/Process.h"

#include <kke/core/Files.h>

#include <algorithm>

namespace kke::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view kWideScene = R"({"format": "kke.scene", "version": 1, "ground": {"size": [160, 160]},
    "spawn": {"position": [0, 0, 0]}, "objects": []})";

/// Taps each control in turn, four to a second.
std::string taps(double from, std::string_view device, const std::vector<std::string_view>& controls) {
    std::string script;
    for (const std::string_view control : controls) {
        script += formatText("{0} {2} {3} down\n{1} {2} {3} up\n", from, from + 0.125, device, control);
        from += 0.25;
    }
    return script;
}

/// Picks "investigate", shows it ten times, and has it learnt.
std::string lesson(std::string_view device, std::string_view next, std::string_view show, std::string_view learn) {
    std::vector<std::string_view> controls(13, show);
    controls[0] = controls[1] = next;
    controls.back() = learn;
    return taps(0.5, device, controls);
}

class Teaching : public testing::Test {
protected:
    Teaching() {
        folder.write("field.json", kWideScene);
        folder.write("keys.txt", lesson("key", "Tab", "E", "L"));
        writePlan("school.yaml", "{species: sheep, center: [0, 6], spread: 0.5}");
        writePlan("flock.yaml", "{species: sheep, count: 8, center: [-8, -6], spread: 4}");
    }

    void writePlan(const Path& name, std::string_view herd) const {
        folder.write(name, formatText("{{version: 1, scene: field.json, herds: [{}], looks: {{dog: {{models: [{{pack: "
                                      "kit, model: cat}}]}}, sheep: {{models: [{{pack: kit, model: cat}}]}}}}}}",
                                      herd));
    }

    void run(std::string_view arguments, std::optional<int> status = 0) {
        outcome = runProgram(folder, "farm_demo", formatText("--headless --report report.json {}", arguments));
        ASSERT_EQ(outcome.status, status.value_or(outcome.status)) << outcome.log;
        report = readData(folder / "report.json");
    }

    /// Of eight sheep that were never shown anything, those that have come to the dog after 30 s.
    std::ptrdiff_t visitors(std::string_view arguments) {
        run(formatText("--plan flock.yaml --seconds 30 {}", arguments));
        return std::ranges::count_if(report["state"]["animals"].items(), [](const Value& sheep) {
            const auto position = sheep["position"].items();
            return std::hypot(position[0].number(), position[2].number()) < 5;
        });
    }

    /// The keys that open the menu and press each of `rows`, wherever they are on their pages.
    std::vector<std::string_view> keysToPress(std::initializer_list<std::string_view> rows) {
        constexpr std::size_t kMaxKeys = 40;
        std::vector<std::string_view> keys{"Escape"};
        const auto focusedRow = [&] {
            folder.write("menu.txt", taps(0, "key", keys));
            run("--plan flock.yaml --input menu.txt");
            return report["state"]["menuRow"].text();
        };
        for (const std::string_view row : rows) {
            while (keys.size() < kMaxKeys && focusedRow() != row) {
                keys.emplace_back("Down");
            }
            EXPECT_LT(keys.size(), kMaxKeys) << "the menu has no " << row;
            keys.emplace_back("Return");
        }
        return keys;
    }

    [[nodiscard]] const Value& learning() const { return report["state"]["teaching"]["species"]; }

    TempDirectory folder;
    Outcome outcome;
    Value report;
};

TEST_F(Teaching, ALessonReachesOtherSheepAfterARestartAndIsForgottenFromThePanel) {
    EXPECT_EQ(visitors("--user-dir user"), 0);
    const std::string untaught = report["stateHash"].text();

    run("--plan school.yaml --user-dir user --input keys.txt --seconds 4");
    EXPECT_THAT(outcome.log, AllOf(HasSubstr("learns 10 examples"), HasSubstr("100% right, 100% held out")));
    EXPECT_EQ(report["state"]["teaching"]["lesson"].text(), "investigate");

    for (const int seed : {1, 2, 3}) {
        EXPECT_GE(visitors(formatText("--user-dir user --seed {}", seed)), 7) << seed;
        EXPECT_EQ(learning()["sheep"]["examples"].number(), 10);
    }

    folder.write("forget.txt", taps(15, "key", keysToPress({"Lessons", "Forget its lessons"})));
    visitors("--user-dir user --input forget.txt --record forget.replay");
    EXPECT_THAT(outcome.log, HasSubstr("forgets its lessons"));
    const std::string played = report["stateHash"].text();

    EXPECT_EQ(visitors("--user-dir user"), 0);
    EXPECT_EQ(learning(), Value::object());
    EXPECT_EQ(report["stateHash"].text(), untaught);

    run("--replay forget.replay"); // It carries the lessons that are gone from the folder.
    EXPECT_EQ(report["stateHash"].text(), played);
}

TEST_F(Teaching, APadTeachesAsTheKeysDoAndAReplayRepeatsIt) {
    run("--plan school.yaml --input keys.txt --seconds 5 --record a.replay");
    const std::string played = report["stateHash"].text();
    folder.write("pad.txt", lesson("pad1", "dpright", "y", "dpup"));
    for (const char* arguments : {"--plan school.yaml --input pad.txt --seconds 5", "--replay a.replay"}) {
        run(arguments);
        EXPECT_EQ(report["stateHash"].text(), played) << arguments;
        EXPECT_EQ(learning()["sheep"]["examples"].number(), 10);
    }
}

TEST_F(Teaching, NobodyInReachIsShownNothing) {
    writePlan("far.yaml", "{species: sheep, center: [0, 30], spread: 0.5}");
    run("--plan far.yaml --user-dir user --input keys.txt --seconds 4");
    EXPECT_THAT(outcome.log, AllOf(HasSubstr("No animal within 10 m"), HasSubstr("Nothing to learn")));
    EXPECT_FALSE(std::filesystem::exists(folder / "user/lessons.json"));
}

TEST_F(Teaching, ASaveKeepsKeysThatTheGameDoesNotKnow) {
    const Path save = folder.write("user/lessons.json", R"({"format": "kke.lessons", "version": 1, "by": "Ann",
        "lessons": [{"species": "sheep", "learnt": 0, "examples": [{"action": "rest", "note": "at noon"}]}]})");
    run("--plan school.yaml --user-dir user --input keys.txt --seconds 4");
    const Value saved = readData(save);
    const auto examples = saved["lessons"].items()[0]["examples"].items();
    ASSERT_EQ(examples.size(), 11U);
    EXPECT_EQ(examples[0]["note"].text(), "at noon");
    EXPECT_EQ(saved["by"].text(), "Ann");
}

TEST_F(Teaching, AMisspeltExampleGetsAWarningAndTheRestAreLearnt) {
    folder.write("user/lessons.json", R"({"format": "kke.lessons", "version": 1,
        "lessons": [{"species": "sheep", "examples": [{"action": "Rest"}, {"action": "rest"}]}]})");
    run("--plan school.yaml --user-dir user");
    EXPECT_THAT(outcome.log, HasSubstr("lessons.json: \"sheep\" cannot use 1 example"));
    EXPECT_EQ(learning()["sheep"]["examples"].number(), 1);
}

TEST_F(Teaching, ASaveThatCannotBeUsedIsReportedAndKeptWhileTeachingGoesOn) {
    for (const char* text : {R"({"format": "kke.lessons", "version": 7, "lessons": []})", "{\"format\": ["}) {
        const Path save = folder.write("user/lessons.json", text);
        run("--plan school.yaml --user-dir user --input keys.txt --seconds 4", std::nullopt);
        EXPECT_THAT(outcome.log, AllOf(HasSubstr("lessons.json:1"), HasSubstr("not saved")));
        EXPECT_EQ(learning()["sheep"]["examples"].number(), 10);
        EXPECT_EQ(readFile(save), text);
    }
}

} // namespace
} // namespace kke::test
