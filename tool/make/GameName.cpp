#include "make/GameName.h"

#include "make/OwnGames.h"

#include <kke/core/StateHash.h>
#include <kke/core/Text.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kke::tool {
namespace {

/// The plain letters of U+00C0 to U+00FF, whose UTF-8 starts with the byte C3.
constexpr std::string_view kPlainLetters = "aaaaaaaceeeeiiiidnooooo_ouuuuytsaaaaaaaceeeeiiiidnooooo_ouuuuyty";

/// CMake and Ninja keep these for targets of their own.
constexpr std::array<std::string_view, 12> kTakenNames{"all",        "clean",      "help",          "install",
                                                       "package",    "test",       "kke",           "bin",
                                                       "kke_player", "edit_cache", "rebuild_cache", "share"};

} // namespace

std::string programName(std::string_view words) {
    std::string name;
    unsigned char before = 0;
    for (char letter : lowerCase(words)) {
        const auto byte = static_cast<unsigned char>(letter);
        letter = std::exchange(before, byte) == 0xc3 ? kPlainLetters[byte & 0x3f] : letter;
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            name += letter;
        } else if (byte < 0x80 && !name.empty() && !name.ends_with('_')) {
            name += '_';
        }
    }
    name.erase(name.find_last_not_of('_') + 1);
    if (name.empty()) { // Two games named in another script must not share their saves.
        StateHash hash;
        hash.addText(words);
        return "game_" + hash.text().substr(0, 6);
    }
    return std::ranges::contains(kTakenNames, name) || ownGames().contains(name) ? "my_" + name : name;
}

std::string titleOf(std::string_view words) {
    std::string title(words);
    std::ranges::replace(title, '_', ' ');
    if (!title.empty() && title.front() >= 'a' && title.front() <= 'z') {
        title.front() = static_cast<char>(title.front() - 'a' + 'A');
    }
    return title;
}

} // namespace kke::tool
