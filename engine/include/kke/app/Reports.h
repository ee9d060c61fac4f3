#pragma once

// The parts of a --report that games share.
//
//     report.set("scene", sceneReport(level));   // in Game::report

#include <kke/core/Value.h>

namespace kke {

class Creatures;
class Level;
class Player;
class World;

/// For `scene`: `instances`, `standIns` and `missing`, of one level or of all that are loaded.
[[nodiscard]] Value sceneReport(const Level& level);
[[nodiscard]] Value sceneReport(const World& world);

/// For `state`: `view`, and `player` with `position`, `yaw`, `state`, `vaults` and `climbs`.
[[nodiscard]] Value playerReport(const Player& player);

/// For `state.animals`: a list, each with `species`, `position` and `action`.
[[nodiscard]] Value animalsReport(const Creatures& creatures);

} // namespace kke
