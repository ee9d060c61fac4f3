#pragma once

#include <kke/core/Files.h>

#include <string>
#include <vector>

namespace kke::tool {

/// A program and its arguments. A name with no slash is looked for on the PATH.
using CommandLine = std::vector<std::string>;

/// The folder above the running program's: a checkout's build folder, or an unpacked package.
[[nodiscard]] Path enginePrefix();

/// Waits for it, and gives its exit status. All that it prints goes to `output`, or without one to standard error.
/// An end by a signal is an error, which holds what went to `output`. So is an interruption, which ends it.
[[nodiscard]] Result<int> runToEnd(const CommandLine& command, const Path& output = {});

/// Replaces this process, and so returns only when it cannot.
[[nodiscard]] Error become(const CommandLine& command);

} // namespace kke::tool
