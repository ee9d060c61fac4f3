#pragma once

// Where a new ship starts, and what an enemy is.

#include "battle/Crew.h"

namespace sea {

struct Station {
    kke::Vec2 place{0};
    float yaw = 0;
};

/// A player starts in the middle of the sea, clear of enemies. An enemy starts ahead of a player: at a distance and
/// bearing down in a battle, and closer and side-on for target practice.
[[nodiscard]] Station stationFor(Sea& sea, const Owner& owner, const ShipClass& kind);

/// That of the options. A mixed fleet leaves out the rowed classes, and takes the rest in turn.
[[nodiscard]] std::size_t enemyClassFor(std::span<const ShipClass> classes, const BattleOptions& options,
                                        std::size_t turn);

[[nodiscard]] std::string_view enemyName(std::size_t index);

} // namespace sea
