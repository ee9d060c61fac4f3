#pragma once

#include "support/Process.h"

#include <kke/core/DataFile.h>

namespace kke::test {

class Tool : public testing::Test {
protected:
    /// Runs in the test's folder, and returns the exit status.
    int run(std::string_view arguments) {
        const Outcome outcome = runProgram(folder, "kke", arguments);
        out = outcome.out;
        log = outcome.log;
        return outcome.status;
    }

    [[nodiscard]] Value json() const { return DataFile::parse(out, "out.json").value().root; }

    TempDirectory folder;
    std::string out;
    std::string log;
};

} // namespace kke::test
