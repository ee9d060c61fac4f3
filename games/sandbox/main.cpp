#include "SandboxGame.h"

int main(int argc, char** argv) {
    std::string game;
    return kke::runGame(
        argc, argv,
        {.name = "sandbox",
         .intro = false,
         .reloadsScene = false,
         .flags = {{"--game", "The game whose scenes to edit: its folder, or the name of one of ours", &game}},
         .create = [&](kke::App& app) { return sandbox::createGame(app, game); }});
}
