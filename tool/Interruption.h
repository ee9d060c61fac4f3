#pragma once

#include <kke/core/Result.h>

namespace kke::tool {

/// From now on Ctrl-C, a hang-up and SIGTERM only ask the program to stop, so that it can clear up first.
void catchInterruptions();

/// An error once one of them has come.
[[nodiscard]] Result<> checkInterruption();

} // namespace kke::tool
