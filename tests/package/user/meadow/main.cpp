#include <kke/app/LuaGame.h>

int main(int argc, char** argv) {
    return kke::runGame(argc, argv, {.name = "meadow", .create = kke::LuaGame::load});
}
