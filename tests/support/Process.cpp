#include "support/Process.h"

#include <kke/core/DataFile.h>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

namespace kke::test {
namespace {

/// All else is dropped, so that the user's display, folders, sound and KKE_* switches play no part.
constexpr std::string_view kEnvironment =
    R"(PATH="$PATH" HOME="$PWD/home" TMPDIR="${TMPDIR:-/tmp}" ASAN_OPTIONS="$ASAN_OPTIONS" )"
    R"(LSAN_OPTIONS="$LSAN_OPTIONS" TSAN_OPTIONS="$TSAN_OPTIONS" UBSAN_OPTIONS="$UBSAN_OPTIONS" ALSOFT_DRIVERS=null )"
    R"(DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:)";

} // namespace

Process::Process(const TempDirectory& folder, std::string_view command) {
    std::filesystem::create_directories(folder / "home");
    std::string line = formatText("cd '{}' && exec env -i {} {} </dev/null >'{}' 2>'{}'", folder.path().string(),
                                  kEnvironment, command, (m_output / "out").string(), (m_output / "log").string());
    std::string shell = "/bin/sh";
    std::string flag = "-c";
    const std::array<char*, 4> arguments{shell.data(), flag.data(), line.data(), nullptr};
    const int error = posix_spawn(&m_id, shell.c_str(), nullptr, nullptr, arguments.data(), environ);
    KKE_ASSERT(error == 0);
}

Process::~Process() {
    if (m_id != 0) {
        signal(SIGTERM);
        wait();
    }
}

void Process::signal(int number) const {
    KKE_ASSERT(m_id > 0);
    kill(m_id, number);
}

std::string Process::log() const {
    return readFile(m_output / "log").value_or("");
}

std::string Process::out() const {
    return readFile(m_output / "out").value_or("");
}

Outcome Process::wait() {
    KKE_ASSERT(m_id > 0);
    int status = 0;
    if (!eventually([&] { return waitpid(m_id, &status, WNOHANG) != 0; })) {
        ADD_FAILURE() << "the program never ended";
        signal(SIGKILL);
        waitpid(m_id, &status, 0);
    }
    m_id = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, out(), readFile(m_output / "log").value_or("")};
}

std::string builtProgram(std::string_view name) {
    return formatText("'{}'", std::filesystem::canonical("/proc/self/exe").replace_filename(name).string());
}

Outcome runProgram(const TempDirectory& folder, std::string_view name, std::string_view arguments,
                   std::string_view variables) {
    return Process(folder, formatText("{} {} {}", variables, builtProgram(name), arguments)).wait();
}

bool eventually(const std::function<bool()>& condition) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point end = Clock::now() + std::chrono::minutes(2);
    while (!condition()) {
        if (Clock::now() > end) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

Value readData(const Path& file) {
    const auto data = readFile(file).and_then([&](const std::string& text) { return DataFile::parse(text, file); });
    EXPECT_EQ(errorOf(data), "");
    return data ? data->root : Value();
}

} // namespace kke::test
