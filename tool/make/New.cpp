#include "Arguments.h"
#include "Commands.h"
#include "make/Project.h"

#include <CLI/CLI.hpp>

#include <cerrno>

namespace kke::tool {
namespace {

/// Gives whether it is a game in C++.
Result<bool> makeProject(const Path& given, ProjectSettings settings) {
    namespace fs = std::filesystem;
    std::error_code error;
    const Path folder = fs::weakly_canonical(fs::absolute(given, error), error);
    if (error || given.empty()) {
        return fail("\"{}\" cannot be a game's folder", given.string());
    }
    settings.folder = folder.has_filename() ? folder : folder.parent_path();
    if (fs::exists(folder, error) && !(fs::is_directory(folder, error) && fs::is_empty(folder, error))) {
        return fail("{}: it is there already, and is not an empty folder. Nothing was changed", given.string());
    }
    const auto files = draftProject(settings);
    KKE_TRY(files);
    for (const auto& [file, bytes] : *files) {
        KKE_TRY(writeFile(folder / file, bytes));
    }
    return files->contains("CMakeLists.txt");
}

} // namespace

int runNew(int argc, const char* const* argv) {
    std::string folder;
    ProjectSettings settings;
    CLI::App command("Makes a game that plays at once.", "kke new");
    command.add_option("DIR", folder, "A new or empty folder; the game is named after it")->required();
    command.add_flag("--cpp", settings.cpp, "Make it a CMake project, with C++ beside the Lua");
    command.add_option("--from", settings.from, "Start from a copy of one of the engine's games")->type_name("GAME");
    try {
        command.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return command.exit(error) == 0 ? 0 : 2;
    }
    const auto isCpp = makeProject(folder, settings);
    if (!isCpp) {
        Log().error("{}", isCpp.error().message);
        return 1;
    }
    printLine(formatText("Made a {} game in {}. Its README.md says what is where.", *isCpp ? "C++" : "Lua", folder));
    printLine(formatText("To play it: {} play {}", shellWord(program_invocation_name), shellWord(folder)));
    return 0;
}

} // namespace kke::tool
