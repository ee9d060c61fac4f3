#pragma once

#include "support/Support.h"

#include <kke/core/System.h>

namespace kke::test {

/// Expects a file of the repository to hold `text`. With KKE_UPDATE_REFERENCE=1 it writes the file first.
inline void expectGenerated(const Path& name, const std::string& text) {
    const Path path = sourceDirectory() / name;
    if (environmentSwitch("KKE_UPDATE_REFERENCE")) {
        ASSERT_OK(writeFile(path, text));
    }
    EXPECT_TRUE(readTextFile(path) == text) << name << " is stale: run this test with KKE_UPDATE_REFERENCE=1";
}

} // namespace kke::test
