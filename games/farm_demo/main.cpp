#include "FarmGame.h"

int main(int argc, char** argv) {
    farm::FarmFlags flags;
    return kke::runGame(
        argc, argv,
        {.name = "farm_demo",
         .bindingsFile = "farm_input.json",
         .autopilotVariable = "KKE_FARM_AUTOPILOT",
         .seed = 2026,
         .tourSeconds = 42,
         .pauses = false, // Its menu teaches living animals.
         .flags =
             {{"--thoughts", "Start with what the animals think shown", &flags.overlays.thoughts, {}, "KKE_FARM_DEBUG"},
              {"--nav", "Start with the navmesh drawn", &flags.overlays.navMesh, {}, "KKE_FARM_NAV"},
              {"--lineup",
               "One of each animal in a row, facing +X, with their minds off",
               &flags.lineup,
               {},
               "KKE_FARM_LINEUP"},
              {"--trial", "Start with the sheepdog trial", &flags.trial},
              {"--animals", "Grow the farm until it holds this many", &flags.animals, {1, 100'000}},
              {"--above", "Start with the whole farm seen from above", &flags.overlays.fromAbove},
              {"--plan", "A file of herds and looks in place of farm.yaml", &flags.plan},
              {"--species", "A species file in place of the plan's", &flags.species}},
         .create = [&](kke::App& app) { return farm::createGame(app, flags); }});
}
