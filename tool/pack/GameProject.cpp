#include "pack/GameProject.h"

#include "make/Launcher.h"
#include "pack/Folders.h"
#include "pack/Mentions.h"

#include <kke/core/System.h>

namespace kke::tool {

namespace fs = std::filesystem;

Result<GameProject> GameProject::find(const Path& folder, Log& log) {
    std::error_code ignored;
    if (!DataFile::find(folder / "game.json")) {
        return fail("{}: this is not a game: it has no game.json", folder.string());
    }
    const auto manifest = GameManifest::load(folder / "game.json", log);
    KKE_TRY(manifest);
    const auto command = prepareGame(folder, log);
    KKE_TRY(command);
    GameProject game{.folder = fs::canonical(folder, ignored),
                     .manifest = *manifest,
                     .command = *command,
                     .data = dataDirectory(),
                     .home = Path("games") / manifest->name()};
    const Path program = command->front();
    if (placeWithin(program, game.folder / "build")) {
        game.data = game.folder / "build/share/kke";
    } else if (program.filename() != "kke_player") { // One of the engine's own, whose folder may have another name.
        game.home.replace_filename(game.folder.filename());
    }
    return game;
}

std::vector<Path> GameProject::files() const {
    return filesUnder(folder, [&](const Path& place) {
        std::error_code ignored;
        const std::string name = place.string();
        return name == "assets" || name == "build" || name == "editor" || name == "tests" ||
               name.ends_with(".tar.gz") || fs::exists(folder / place / "CMakeCache.txt", ignored) ||
               fs::exists(folder / place / "share/kke", ignored); // An archive that was unpacked here.
    });
}

bool GameProject::isSource(const Path& file) {
    return isCppFile(file) || file.extension() == ".cmake" || file.extension() == ".replay" ||
           file.filename().string().starts_with("CMake") || file == "README.md";
}

std::vector<Path> GameProject::inputScripts() const {
    std::vector<Path> scripts;
    for (const Path& file : filesUnder(folder / "tests")) {
        if (file.extension() == ".input") {
            scripts.push_back(folder / "tests" / file);
        }
    }
    return scripts;
}

} // namespace kke::tool
