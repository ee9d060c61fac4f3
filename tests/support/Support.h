#pragma once

#include <kke/core/Files.h>
#include <kke/core/Log.h>
#include <kke/core/Math.h>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <string_view>

namespace kke::test {

/// A new, empty folder that is removed with everything in it.
class TempDirectory {
public:
    TempDirectory();
    ~TempDirectory();
    TempDirectory(const TempDirectory&) = delete;
    TempDirectory& operator=(const TempDirectory&) = delete;

    [[nodiscard]] const Path& path() const { return m_path; }
    [[nodiscard]] Path operator/(const Path& name) const { return m_path / name; }

    /// Writes a file inside, with the folders above it, and returns its path.
    Path write(const Path& name, std::string_view bytes) const;

private:
    Path m_path;
};

[[nodiscard]] Path sourceDirectory();

/// Real asset packs and files from other engines, which the repository does not hold: `KKE_TEST_DATA`, or else
/// `../shared/data`. Nothing when the folder is not there.
[[nodiscard]] std::optional<Path> outsideData();

/// The message of a failed result; empty for a good one.
template <class T>
[[nodiscard]] std::string errorOf(const Result<T>& result) {
    return result ? std::string() : result.error().message;
}

[[nodiscard]] ::testing::AssertionResult near(Vec3 actual, Vec3 expected, float tolerance = 1e-4f);

} // namespace kke::test

#define ASSERT_OK(result) ASSERT_EQ(::kke::test::errorOf(result), "")

#define SKIP_WITHOUT_OUTSIDE_DATA()                                                                                    \
    if (!::kke::test::outsideData()) {                                                                                 \
        GTEST_SKIP() << "KKE_TEST_DATA names no folder of test packs";                                                 \
    }
