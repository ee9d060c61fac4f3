#pragma once

// Bad data is a Result; a bug is a KKE_ASSERT.
//
//     Result<Species> loadSheep(const Path& path) {
//         const auto file = DataFile::load(path, log);
//         KKE_TRY(file);
//         if (tooSlow) return fail("{}:{}: runSpeed must be above 0", path.string(), line);

#include <kke/core/Text.h>

#include <expected>
#include <source_location>
#include <string>
#include <utility>

namespace kke {

struct Error {
    std::string message; ///< For the user: the file, the line where there is one, and the cause.
};

template <class T = void>
using Result = std::expected<T, Error>;

template <class... Args>
[[nodiscard]] std::unexpected<Error> fail(std::format_string<Args...> pattern, Args&&... arguments) {
    return std::unexpected(Error{formatText(pattern, std::forward<Args>(arguments)...)});
}

[[noreturn]] void assertionFailed(const char* condition, std::source_location where = std::source_location::current());

} // namespace kke

/// Returns from the enclosing function with the error of `result`, if it holds one.
#define KKE_TRY(result)                                                                                                \
    do {                                                                                                               \
        if (const auto& kkeTried = (result); !kkeTried) {                                                              \
            return std::unexpected(kkeTried.error());                                                                  \
        }                                                                                                              \
    } while (false)

/// Ends the program with a message when `condition` is false, in every build.
#define KKE_ASSERT(condition) ((condition) ? void() : ::kke::assertionFailed(#condition))
