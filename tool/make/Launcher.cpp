#include "make/Launcher.h"

#include "Arguments.h"
#include "make/GameName.h"

#include <kke/core/StateHash.h>
#include <kke/core/System.h>
#include <kke/scene/GameManifest.h>

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <thread>

namespace kke::tool {
namespace {

constexpr std::string_view kOrUseCheckout = "In a checkout of the engine, ./kke play brings its own";

Result<> checkBuildTools(const Path& build) {
    const Path output = build / "probe.log";
    const Path probe = build / "probe.cxx";
    KKE_TRY(writeFile(probe, "#include <expected>\n#include <format>\nstd::expected<int, int> probe;\n"));
    if (runToEnd({"cmake", "--version"}, output).value_or(1) != 0) {
        return fail("a game in C++ needs CMake, and there is none on the PATH. {}", kOrUseCheckout);
    }
    // Through the shell, since CXX may hold several words.
    const CommandLine compile{"/bin/sh", "-c", R"(${CXX:-c++} -std=c++23 -fsyntax-only "$0")", probe.string()};
    if (runToEnd(compile, output).value_or(1) != 0) {
        return fail("a game in C++ needs a C++23 compiler, such as GCC 14 or newer, and \"{}\" is missing or too old. "
                    "Name another in CXX. {}",
                    environmentValue("CXX").value_or("c++"), kOrUseCheckout);
    }
    return {};
}

/// CMake's cache holds absolute paths, so it is made afresh when the game or the engine has moved. One with no stamp is
/// the user's own, and keeps their options.
Result<> configureProject(const Path& project, const Path& build, Log& log) {
    const Path stamp = build / "configured-for.txt";
    const std::string purpose = formatText("{}\n{}\n", project.string(), enginePrefix().string());
    const auto stamped = readFile(stamp);
    if (std::error_code ignored; stamped ? *stamped == purpose : exists(build / "CMakeCache.txt", ignored)) {
        return {};
    }
    KKE_TRY(checkBuildTools(build));
    KKE_TRY(writeFile(stamp, "")); // A failure leaves a cache too.
    log.info("configuring {}", build.string());
    CommandLine cmake{"cmake", "-S", project.string(), "-B", build.string(), "--fresh", "--log-level=WARNING"};
    cmake.emplace_back("-DCMAKE_BUILD_TYPE=RelWithDebInfo");
    cmake.push_back("-Dkke_DIR=" + (enginePrefix() / "lib/cmake/kke").string());
    if (runToEnd({"ninja", "--version"}, build / "probe.log").value_or(1) == 0) {
        cmake.emplace_back("-GNinja");
    }
    if (runToEnd(cmake).value_or(1) != 0) {
        return fail("{}: CMake could not configure it; its reasons are above", project.string());
    }
    return writeFile(stamp, purpose);
}

/// One for each core, and one for each 1.5 GB of memory at the most.
long compileJobs() {
    const long fitting = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / 1'500'000'000;
    return std::max(1L, std::min<long>(fitting, std::thread::hardware_concurrency()));
}

Result<CommandLine> buildProject(const Path& project, const std::string& name, Log& log) {
    const Path build = project / "build";
    KKE_TRY(configureProject(project, build, log));
    const std::string jobs = environmentValue("KKE_JOBS").value_or(std::to_string(compileJobs()));
    const auto built = runToEnd({"cmake", "--build", build.string(), "--parallel", jobs});
    KKE_TRY(built);
    if (*built != 0) {
        return fail("{}: the build failed; its errors are above", project.string());
    }
    const Path program = build / "bin" / name;
    if (std::error_code ignored; !std::filesystem::exists(program, ignored)) {
        return fail("{}: the build made no such program. The name in kke_add_game() must be the last word of the id "
                    "in game.json",
                    program.string());
    }
    return CommandLine{program.string()};
}

/// Its project lies in the user's cache, so that nothing is left beside the file.
Result<CommandLine> buildLoneSource(const Path& source, Log& log) {
    const std::string name = programName(source.stem().string());
    StateHash where;
    where.addText(source.string());
    const Path project = userCacheDirectory() / "builds" / formatText("{}-{}", name, where.text());
    const std::string text = formatText("cmake_minimum_required(VERSION 3.24)\nproject({0} CXX)\n"
                                        "find_package(kke REQUIRED)\nkke_add_game({0} SOURCES [==[{1}]==])\n",
                                        name, source.string());
    if (readFile(project / "CMakeLists.txt").value_or("") != text) {
        KKE_TRY(writeFile(project / "CMakeLists.txt", text));
    }
    return buildProject(project, name, log);
}

} // namespace

bool asksForHelp(std::string_view word) {
    return word == "--help" || word == "-h";
}

std::expected<GameCall, int> parseGameCall(int argc, const char* const* argv, std::string_view help) {
    GameCall call{.flags = {argv + 1, argv + argc}};
    if (call.flags.empty()) {
        return call;
    }
    if (asksForHelp(call.flags.front())) {
        std::fwrite(help.data(), 1, help.size(), stdout);
        return std::unexpected(0);
    }
    if (!call.flags.front().starts_with('-')) {
        call.game = call.flags.front();
        call.flags.erase(call.flags.begin());
    } else if (!DataFile::find("game.json") && DataFile::find(Path(call.flags.back()) / "game.json")) {
        Log().error("the game comes before the flags: kke {} {} {} ...", argv[0], shellWord(call.flags.back()),
                    call.flags.front());
        return std::unexpected(2);
    }
    return call;
}

Result<CommandLine> prepareGame(const Path& game, Log& log) {
    namespace fs = std::filesystem;
    std::error_code error;
    const Path place = fs::canonical(game, error);
    if (error) {
        return fail("{}: there is no such game: {}", game.string(), lowerCase(error.message()));
    }
    if (fs::is_regular_file(place, error) && place.extension() == ".cpp") {
        return buildLoneSource(place, log);
    }
    if (!fs::exists(place / "CMakeLists.txt", error)) {
        return CommandLine{(enginePrefix() / "bin/kke_player").string(), place.string()};
    }
    Log quiet({.print = false}); // The game gives its warnings.
    const auto manifest = GameManifest::load(place / "game.json", quiet);
    KKE_TRY(manifest);
    if (!fs::equivalent(place.parent_path(), dataDirectory() / "games", error)) {
        return buildProject(place, manifest->name(), log);
    }
    const Path program = enginePrefix() / "bin" / manifest->name();
    if (!fs::exists(program, error)) {
        return fail("{}: it is built with the engine: ./kke build {}", game.string(), manifest->name());
    }
    return CommandLine{program.string()};
}

} // namespace kke::tool
