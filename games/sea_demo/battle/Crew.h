#pragma once

#include "battle/Captain.h"

#include <string>

namespace sea {

/// Who decides what a ship does.
struct Owner {
    int machine = 0;
    std::optional<int> seat; ///< The player at that machine; nothing for an enemy.

    [[nodiscard]] bool operator==(const Owner&) const = default;
};

/// It outlives its ships, and keeps the score.
struct Crew {
    CrewId id;
    CrewId homeId; ///< What its own machine calls it.
    Owner owner;
    std::string name;
    std::size_t shipClass = 0; ///< Of its next ship.
    ShipId ship;               ///< Its latest, which may be sinking or gone.
    float waiting = 0;         ///< s until it gets a new one, once that is so.
    int sinkings = 0;
    int losses = 0;

    Orders orders;
    std::optional<Captain> captain; ///< An enemy's.

    [[nodiscard]] Team team() const { return owner.seat ? Team::Players : Team::Enemies; }
};

} // namespace sea
