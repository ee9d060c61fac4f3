#pragma once

namespace kke {

/// From now on, Ctrl-C and SIGTERM ask the game to end, so that it still saves its recording and its report.
/// A second one ends the process at once.
void catchInterrupts();

[[nodiscard]] bool wasInterrupted();

} // namespace kke
