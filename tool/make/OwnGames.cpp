#include "make/OwnGames.h"

#include <kke/core/System.h>
#include <kke/scene/GameManifest.h>

namespace kke::tool {

std::map<std::string, Path> ownGames() {
    std::map<std::string, Path> games;
    Log quiet({.print = false});
    std::error_code error;
    const Path folder = std::filesystem::canonical(dataDirectory() / "games", error);
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (const auto manifest = GameManifest::load(entry->path() / "game.json", quiet)) {
            games[manifest->name()] = entry->path();
        }
    }
    return games;
}

} // namespace kke::tool
