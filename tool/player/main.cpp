// The runtime of a game that is wholly Lua. See docs/tool.md.

#include <kke/app/LuaGame.h>
#include <kke/scene/GameManifest.h>

#include <cstdio>
#include <vector>

namespace {

using kke::Path;

constexpr const char* kUsage = "Usage: kke_player GAME [FLAGS]\n\n"
                               "Plays a Lua game: a folder with a game.json, or one .lua file.\n"
                               "Put --help after the game to see the flags.\n";

kke::Result<kke::GameDefinition> gameAt(const Path& given) {
    std::error_code error;
    const Path place = std::filesystem::canonical(given, error);
    if (error) {
        return kke::fail("{}: there is no such game: {}", given.string(), error.message());
    }
    if (place.extension() == ".lua" && std::filesystem::is_regular_file(place, error)) {
        const Path above = place.parent_path().parent_path();
        if (place.parent_path().filename() == "scripts" && kke::DataFile::find(above / "game.json")) {
            kke::Log().warn("{}: it plays alone, without its game's other files. The game is the folder {}",
                            given.string(), above.string());
        }
        return kke::GameDefinition{
            .name = place.stem().string(), .folder = place.parent_path(), .create = [place](kke::App& app) {
                app.scriptsFolder = place;
                return kke::LuaGame::load(app);
            }};
    }
    if (!std::filesystem::is_directory(place, error)) {
        return kke::fail("{}: give the game's folder, and not a file in it", given.string());
    }
    if (!kke::DataFile::find(place / "game.json")) {
        return kke::fail("{}: this is not a game: it has no game.json. `kke new` makes one", given.string());
    }
    kke::Log quiet({.print = false}); // runGame() reads it again, and gives its warnings.
    const auto manifest = kke::GameManifest::load(place / "game.json", quiet);
    KKE_TRY(manifest);
    return kke::GameDefinition{.name = manifest->name(), .folder = place, .create = kke::LuaGame::load};
}

} // namespace

int main(int argc, char** argv) {
    std::vector<const char*> arguments(argv, argv + argc);
    const Path program = Path(argv[0]).filename();
    Path place = kke::dataDirectory() / "games" / program;
    if (program == "kke_player") {
        const std::string_view first = argc > 1 ? argv[1] : "";
        if (first.empty() || first.starts_with('-')) {
            const bool asked = first == "--help" || first == "-h";
            std::fputs(kUsage, asked ? stdout : stderr);
            return asked ? 0 : 2;
        }
        place = first;
        arguments.erase(arguments.begin() + 1);
    }
    const auto game = gameAt(place);
    if (!game) {
        kke::Log().error("{}", game.error().message);
        return 1;
    }
    return kke::runGame(static_cast<int>(arguments.size()), arguments.data(), *game);
}
