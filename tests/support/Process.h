#pragma once

// Runs the project's programs as a user does, with a home and a working folder of their own and no display.
//
//     const Outcome outcome = runProgram(folder, "kke", "check a.json");

#include "support/Support.h"

#include <kke/core/Value.h>

#include <sys/types.h>

#include <functional>

namespace kke::test {

struct Outcome {
    int status = -1; ///< -1 when a signal ended it.
    std::string out;
    std::string log;
};

/// A running program. One that is still running at the end is stopped.
class Process {
public:
    /// `command` is a line for the shell, which may start with variables: "KKE_MOOD=dusk program --flag".
    /// It runs in `folder`, and its home is `folder / "home"`.
    Process(const TempDirectory& folder, std::string_view command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void signal(int number) const;

    /// What it has printed, and logged, so far.
    [[nodiscard]] std::string out() const;
    [[nodiscard]] std::string log() const;

    /// One that never ends is killed, and fails the test.
    Outcome wait();

private:
    TempDirectory m_output;
    pid_t m_id = 0;
};

/// The quoted path of a program that was built beside the running tests.
[[nodiscard]] std::string builtProgram(std::string_view name);

Outcome runProgram(const TempDirectory& folder, std::string_view name, std::string_view arguments,
                   std::string_view variables = "");

/// False when `condition` has not come true after two minutes.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// A JSON or YAML file's content. One that does not parse fails the test.
[[nodiscard]] Value readData(const Path& file);

} // namespace kke::test
