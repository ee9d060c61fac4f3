#pragma once

#include "support/Process.h"

#include <kke/core/DataFile.h>

namespace kke::released {

/// Opens the files that were stored with release 0.1. Each must be read whole: a warning means a key that is lost.
class Stored : public testing::Test {
protected:
    void TearDown() override {
        EXPECT_THAT(log.warnings(), testing::IsEmpty());
        EXPECT_THAT(log.errors(), testing::IsEmpty());
    }

    static Path path(const Path& name) { return test::sourceDirectory() / "tests/released/0.1/stored" / name; }

    DataFile file(const Path& name) { return DataFile::load(path(name), log).value(); }

    Log log{{.print = false}};
};

} // namespace kke::released
