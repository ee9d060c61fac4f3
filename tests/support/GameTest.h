#pragma once

#include "support/Process.h"

#include <string>
#include <vector>

namespace kke::test {

/// Runs a game's real program headless, in a folder of its own, and reads its report.
class GameTest : public testing::Test {
protected:
    explicit GameTest(std::string program) : m_program(std::move(program)) {}

    /// Returns the exit status.
    int run(std::string_view arguments, std::string_view variables = "") {
        std::filesystem::remove(folder / "report.json");
        outcome = runProgram(folder, m_program, formatText("--headless --report report.json {}", arguments), variables);
        report = std::filesystem::exists(folder / "report.json") ? readData(folder / "report.json") : Value();
        return outcome.status;
    }

    /// The lines of an input script that press a control for a tenth of a second.
    static std::string tap(double seconds, std::string_view control) {
        return formatText("{0} {2} down\n{1} {2} up\n", seconds, seconds + 0.1, control);
    }

    static std::vector<std::string> texts(const Value& list) {
        std::vector<std::string> all;
        for (const Value& item : list.items()) {
            all.push_back(item.text());
        }
        return all;
    }

    /// What the scripts had on screen at the end.
    [[nodiscard]] std::vector<std::string> screen() const { return texts(report["scripts"]["text"]); }

    [[nodiscard]] Vec3 playerPosition() const {
        const auto numbers = report["state"]["player"]["position"].items();
        return numbers.size() == 3 ? Vec3(numbers[0].number(), numbers[1].number(), numbers[2].number())
                                   : Vec3(kInfinity);
    }

    TempDirectory folder;
    Outcome outcome;
    Value report;

private:
    std::string m_program;
};

} // namespace kke::test
