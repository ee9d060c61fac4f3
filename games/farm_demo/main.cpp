#include "FarmGame.h"

namespace {

std::vector<kke::GameFlag> flagsFor(farm::FarmFlags& flags) {
    farm::Overlays& shown = flags.overlays;
    std::vector<kke::GameFlag> all{
        {"--trial", "Start with the sheepdog trial", &flags.trial},
        {"--thoughts", "Start with what the animals think shown", &shown.thoughts, {}, "KKE_FARM_DEBUG"},
        {"--animals", "Grow the farm until it holds this many", &flags.animals, {1, 100'000}},
        {"--above", "Start with the whole farm seen from above", &shown.fromAbove}};
    if (!kke::isPackedGame()) {
        all.insert(all.end(), {{"--nav", "Start with the navmesh drawn", &shown.navMesh, {}, "KKE_FARM_NAV"},
                               {"--lineup",
                                "One of each animal in a row, facing +X, with their minds off",
                                &flags.lineup,
                                {},
                                "KKE_FARM_LINEUP"},
                               {"--plan", "A file of herds and looks in place of farm.yaml", &flags.plan},
                               {"--species", "A species file in place of the plan's", &flags.species}});
    }
    return all;
}

} // namespace

int main(int argc, char** argv) {
    farm::FarmFlags flags;
    return kke::runGame(argc, argv,
                        {.name = "farm_demo",
                         .bindingsFile = "farm_input.json",
                         .autopilotVariable = "KKE_FARM_AUTOPILOT",
                         .seed = 2026,
                         .tourSeconds = 42,
                         .pauses = false, // Its menu teaches living animals.
                         .flags = flagsFor(flags),
                         .create = [&](kke::App& app) { return farm::createGame(app, flags); }});
}
