#include <kke/app/LuaGame.h>

int main(int argc, char** argv) {
    return kke::runGame(argc, argv,
                        {.name = "starter_game", .folder = "template", .tourSeconds = 4, .create = kke::LuaGame::load});
}
