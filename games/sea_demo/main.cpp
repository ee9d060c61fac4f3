#include "SeaGame.h"

int main(int argc, char** argv) {
    sea::SeaFlags flags;
    return kke::runGame(
        argc, argv,
        {.name = "sea_demo",
         .tourSeconds = 30,
         .seats = 4,
         .online = true,
         .flags = {{"--start", "Sail at once, with the start menu's saved choices", &flags.start, {}, "KKE_SEA_START"},
                   {"--mode", "0 battle, 1 target practice, 2 free sail", &flags.mode, {0, 2}, "KKE_SEA_MODE"},
                   {"--enemies",
                    "How many enemy ships",
                    &flags.enemies,
                    {0, sea::BattleOptions::kMaxEnemies},
                    "KKE_SEA_ENEMIES"},
                   {"--skill", "Theirs: 0 novice, 1 able, 2 veteran, 3 admiral", &flags.skill, {0, 3}},
                   {"--ship",
                    "0 rowing boat, 1 longboat, 2 schooner, 3 brig, 4 man-o'-war",
                    &flags.ship,
                    {0, 63},
                    "KKE_SEA_SHIP"},
                   {"--ships", "A file of ships in place of the game's own", &flags.ships}},
         .create = [&](kke::App& app) { return sea::createGame(app, flags); }});
}
