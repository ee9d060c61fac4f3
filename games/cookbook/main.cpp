#include "Cookbook.h"

int main(int argc, char** argv) {
    cookbook::CookbookFlags flags;
    return kke::runGame(
        argc, argv,
        {.name = "cookbook",
         .flags = {{"--view",
                    "The camera to start with: first, third, orbit, topdown, iso, side, fixed or cinematic",
                    &flags.view,
                    {},
                    "KKE_COOKBOOK_VIEW"},
                   {"--mannequins",
                    "0 leaves the two mannequins out",
                    &flags.mannequins,
                    {0, 1},
                    "KKE_COOKBOOK_MANNEQUINS"}},
         .create = [&](kke::App& app) { return cookbook::createGame(app, flags); }});
}
