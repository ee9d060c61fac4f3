#include "support/Support.h"

#include <kke/core/System.h>

#include <cstdlib>

namespace kke::test {
namespace {

/// Property tests draw the same cases on every run, unless RC_PARAMS asks for others.
[[maybe_unused]] const int kPropertySeed = setenv("RC_PARAMS", "seed=2026", 0);

} // namespace

TempDirectory::TempDirectory() {
    std::string pattern = (std::filesystem::temp_directory_path() / "kke-test-XXXXXX").string();
    const char* made = mkdtemp(pattern.data());
    KKE_ASSERT(made != nullptr);
    m_path = pattern;
}

TempDirectory::~TempDirectory() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

Path TempDirectory::write(const Path& name, std::string_view bytes) const {
    EXPECT_EQ(errorOf(writeFile(m_path / name, bytes)), "");
    return m_path / name;
}

Path sourceDirectory() {
    return KKE_SOURCE_DIR;
}

std::optional<Path> outsideData() {
    const Path folder = environmentValue("KKE_TEST_DATA").value_or(sourceDirectory().parent_path() / "shared/data");
    return std::filesystem::is_directory(folder) ? std::optional(folder) : std::nullopt;
}

::testing::AssertionResult near(Vec3 actual, Vec3 expected, float tolerance) {
    if (glm::distance(actual, expected) <= tolerance) {
        return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << formatText("({}, {}, {}) is not within {} of ({}, {}, {})", actual.x,
                                                       actual.y, actual.z, tolerance, expected.x, expected.y,
                                                       expected.z);
}

} // namespace kke::test
