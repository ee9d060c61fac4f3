#include "DemoGame.h"

int main(int argc, char** argv) {
    parkour::DemoFlags flags;
    return kke::runGame(
        argc, argv,
        {.name = "kke_demo",
         .autopilotVariable = "KKE_DEMO_AUTOPILOT",
         .tourSeconds = 3,
         .flags =
             {{"--level", "Start in this scene, such as town_block or forest_trail", &flags.level, {}, "KKE_SCENE"},
              {"--course-art",
               "0 leaves the course's trees, houses and props out",
               &flags.courseArt,
               {0, 1},
               "KKE_COURSE_ART"},
              {"--character", "A humanoid model's name or file, in place of the mannequin", &flags.character},
              {"--skin", "A picture to paint that character with", &flags.skin}},
         .create = [&](kke::App& app) { return parkour::createGame(app, flags); }});
}
