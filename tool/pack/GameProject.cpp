#include "pack/GameProject.h"

#include "Folders.h"
#include "make/Launcher.h"
#include "pack/Mentions.h"

#include <kke/core/System.h>

#include <algorithm>
#include <iterator>

namespace kke::tool {

namespace fs = std::filesystem;

namespace {

Result<> addWholePaths(const Path& folder, std::vector<Path>& paths) {
    const auto files = filesUnder(folder);
    KKE_TRY(files);
    std::ranges::transform(*files, std::back_inserter(paths), [&](const Path& file) { return folder / file; });
    return {};
}

Result<> listFiles(GameProject& game) {
    auto files = filesUnder(game.folder, [&](const Path& place) {
        std::error_code ignored;
        const std::string name = place.string();
        return name == "assets" || name == "build" || name == "editor" || name == "tests" ||
               name.ends_with(".tar.gz") || fs::exists(game.folder / place / "CMakeCache.txt", ignored) ||
               fs::exists(game.folder / place / "share/kke", ignored); // An archive that was unpacked here.
    });
    KKE_TRY(files);
    game.files = std::move(*files);
    KKE_TRY(addWholePaths(game.folder / "assets", game.assets));
    KKE_TRY(addWholePaths(game.folder / "tests", game.inputScripts));
    std::erase_if(game.inputScripts, [](const Path& file) { return file.extension() != ".input"; });
    for (const char* kind : {"assets/moods", "assets/scenes", "assets/skies", "assets/species"}) {
        KKE_TRY(addWholePaths(game.data / kind, game.engineFiles));
    }
    return {};
}

} // namespace

Result<GameProject> GameProject::find(const Path& folder, Log& log) {
    std::error_code ignored;
    if (fs::is_regular_file(folder, ignored)) {
        return fail("{}: give the game's folder, and not a file in it", folder.string());
    }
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
    KKE_TRY(listFiles(game));
    return game;
}

bool GameProject::isSource(const Path& file) {
    return isCppFile(file) || file.extension() == ".cmake" || file.extension() == ".replay" ||
           file.filename().string().starts_with("CMake") || file == "README.md";
}

} // namespace kke::tool
