#include "Commands.h"
#include "make/Launcher.h"

namespace kke::tool {

int runPlay(int argc, const char* const* argv) {
    const auto call = parseGameCall(argc, argv,
                                    "Usage: kke play [GAME] [FLAGS]\n\n"
                                    "Plays a game, and reloads its scripts, scenes, moods and recipes when they are "
                                    "saved.\nGAME is its folder (this one), or a lone .lua or .cpp file. C++ is built "
                                    "first.\nPut --help after GAME to see its flags.\n");
    if (!call) {
        return call.error();
    }
    Log log;
    auto command = prepareGame(call->game, log);
    if (command) {
        command->insert(command->end(), call->flags.begin(), call->flags.end());
    }
    log.error("{}", (command ? become(*command) : command.error()).message);
    return 1;
}

} // namespace kke::tool
