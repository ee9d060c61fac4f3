#include "pack/GameProject.h"

#include "pack/Folders.h"

#include <kke/core/System.h>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace kke::tool {

namespace fs = std::filesystem;

Result<GameProject> GameProject::find(const Path& folder, Log& log) {
    std::error_code ignored;
    if (!DataFile::find(folder / "game.json")) {
        return fail("{}: this is not a game: it has no game.json", folder.string());
    }
    const auto manifest = GameManifest::load(folder / "game.json", log);
    KKE_TRY(manifest);
    const std::string name = manifest->name();
    const Path programs = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    GameProject game{.folder = fs::canonical(folder, ignored),
                     .manifest = *manifest,
                     .data = dataDirectory(),
                     .home = Path("games") / name};
    if (!fs::exists(game.folder / "CMakeLists.txt", ignored)) {
        game.isLua = true;
        game.program = programs / "kke_player";
    } else if (fs::equivalent(game.folder.parent_path(), game.data / "games", ignored)) {
        game.program = programs / name;
        game.home = "games" / game.folder.filename();
    } else {
        game.program = game.folder / "build/bin" / name;
        game.data = game.folder / "build/share/kke";
    }
    if (!fs::exists(game.program, ignored)) {
        return fail("{}: the game's program is not there; build it first", game.program.string());
    }
    return game;
}

std::vector<Path> GameProject::files() const {
    return filesUnder(folder, [&](const Path& place) {
        std::error_code ignored;
        const std::string name = place.string();
        return name == "assets" || name == "build" || name == "tests" || name.ends_with(".tar.gz") ||
               fs::exists(folder / place / "CMakeCache.txt", ignored) ||
               fs::exists(folder / place / "share/kke", ignored); // An archive that was unpacked here.
    });
}

bool GameProject::isSource(const Path& file) {
    constexpr std::array<std::string_view, 6> kExtensions{".cpp", ".cc", ".h", ".hpp", ".cmake", ".replay"};
    return std::ranges::contains(kExtensions, file.extension().string()) ||
           file.filename().string().starts_with("CMake") || file == "README.md";
}

std::vector<Path> GameProject::inputScripts() const {
    std::vector<Path> scripts;
    for (const Path& file : filesUnder(folder / "tests")) {
        if (file.extension() == ".txt" || file.extension() == ".input") {
            scripts.push_back(folder / "tests" / file);
        }
    }
    return scripts;
}

Result<Value> playUnseen(std::vector<std::string> command, const Path& scratch) {
    const Path report = scratch / "report.json";
    const Path printed = scratch / "log.txt";
    command.insert(command.end(), {"--headless", "--report", report.string()});
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, printed.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    posix_spawn_file_actions_addchdir_np(&actions, scratch.c_str()); // An input script's pictures land there.
    pid_t child = 0;
    const int error = posix_spawn(&child, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        return fail("{}: cannot run it: {}", command[0], std::generic_category().message(error));
    }
    if (int status = 0; waitpid(child, &status, 0) != child || status != 0) {
        return fail("{}", readTextFile(printed).value_or(""));
    }
    Log quiet({.print = false});
    return DataFile::load(report, quiet).transform([](const DataFile& file) { return file.root; });
}

} // namespace kke::tool
