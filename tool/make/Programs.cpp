#include "make/Programs.h"

#include "Interruption.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace kke::tool {
namespace {

std::vector<char*> wordPointers(CommandLine& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

Error cannotStart(const CommandLine& command, int code) {
    return {formatText("{}: cannot start it: {}", command.front(), lowerCase(std::generic_category().message(code)))};
}

} // namespace

Path enginePrefix() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().parent_path();
}

Result<int> runToEnd(const CommandLine& command, const Path& output) {
    KKE_TRY(checkInterruption());
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    if (!output.empty()) {
        posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    }
    posix_spawn_file_actions_adddup2(&streams, STDERR_FILENO, STDOUT_FILENO);
    CommandLine words = command;
    pid_t child = 0;
    const int refused =
        posix_spawnp(&child, words.front().c_str(), &streams, nullptr, wordPointers(words).data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (refused != 0) {
        return std::unexpected(cannotStart(command, refused));
    }
    int status = 0;
    for (pid_t ended = 0; ended != child;) {
        if (!checkInterruption()) {
            kill(child, SIGTERM);
        }
        ended = waitpid(child, &status, 0);
        if (ended < 0 && errno != EINTR) {
            return fail("{}: it was started, but its end cannot be told", command.front());
        }
    }
    KKE_TRY(checkInterruption()); // A game that is interrupted ends early, and with success.
    if (!WIFEXITED(status)) {
        const std::string printed = output.empty() ? std::string() : readFile(output).value_or("");
        return fail("{}{}: it was ended by signal {}", printed, command.front(), WTERMSIG(status));
    }
    return WEXITSTATUS(status);
}

Error become(const CommandLine& command) {
    CommandLine words = command;
    std::fflush(nullptr);
    execvp(words.front().c_str(), wordPointers(words).data());
    return cannotStart(command, errno);
}

} // namespace kke::tool
