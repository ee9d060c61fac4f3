#include "app/Interrupt.h"

#include <csignal>

namespace kke {
namespace {

/// Signals belong to the process, so this has to be a global.
volatile std::sig_atomic_t interrupted = 0;

} // namespace

void catchInterrupts() {
    struct sigaction action = {};
    action.sa_handler = [](int /*signal*/) { interrupted = 1; };
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

bool wasInterrupted() {
    return interrupted != 0;
}

} // namespace kke
