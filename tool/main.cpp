#include "Commands.h"

#include <kke/core/Text.h>

#include <array>
#include <cstdio>
#include <vector>

namespace {

struct Command {
    std::string_view name;
    std::string_view summary;
    int (*run)(int argc, const char* const* argv);
};

constexpr std::array kCommands{
    Command{"new", "Make a game that plays at once", kke::tool::runNew},
    Command{"play", "Play a game, and reload what is saved", kke::tool::runPlay},
    Command{"verify", "Run a game's input scripts and replays", kke::tool::runVerify},
    Command{"pack", "Make one archive of a game, for a friend", kke::tool::runPack},
    Command{"bundle", "Copy programs with their libraries and licences", kke::tool::runBundle},
    Command{"add-pack", "Install a pack from a .zip or .unitypackage", kke::tool::runAddPack},
    Command{"check", "Validate scenes, species, moods, bindings and game.json", kke::tool::runCheck},
    Command{"fmt", "Save scenes in canonical form", kke::tool::runFormat},
    Command{"export", "Write a model as binary glTF", kke::tool::runExport},
    Command{"nav", "Bake a scene or a model, and find a path", kke::tool::runNav},
    Command{"inspect", "Print what a model holds", kke::tool::runInspect},
    Command{"view", "Show a model, a scene, or a pack as a contact sheet", kke::tool::runView},
};

void printUsage(std::FILE* stream) {
    std::fputs("Usage: kke COMMAND [ARGUMENTS]\n\n", stream);
    for (const Command& command : kCommands) {
        std::fputs(kke::formatText("  {:<9} {}\n", command.name, command.summary).c_str(), stream);
    }
    std::fputs("\nAdd --help to a command for its flags.\n", stream);
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view word = argc > 1 ? argv[1] : "";
    if (word == "--help" || word == "-h" || word == "help") {
        printUsage(stdout);
        return 0;
    }
    std::vector<std::string_view> names;
    for (const Command& command : kCommands) {
        if (command.name == word) {
            return command.run(argc - 1, argv + 1);
        }
        names.push_back(command.name);
    }
    if (!word.empty()) {
        std::fputs(kke::formatText("error: there is no command \"{}\"; did you mean \"{}\"?\n\n", word,
                                   kke::nearestWord(word, names))
                       .c_str(),
                   stderr);
    }
    printUsage(stderr);
    return 2;
}
