#include "Interruption.h"

#include <atomic>
#include <csignal>

namespace kke::tool {
namespace {

std::atomic<bool> interrupted = false; // A signal's handler can reach nothing but a global.

} // namespace

void catchInterruptions() {
    struct sigaction action = {}; // With no SA_RESTART, so that a wait for another program ends.
    action.sa_handler = [](int /*number*/) { interrupted = true; };
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    if (struct sigaction before = {}; sigaction(SIGHUP, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &action, nullptr); // Not under nohup.
    }
}

Result<> checkInterruption() {
    return interrupted ? fail("it was interrupted") : Result<>();
}

} // namespace kke::tool
