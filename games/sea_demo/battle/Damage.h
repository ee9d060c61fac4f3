#pragma once

// What balls, fire and water do to a ship.

#include "battle/Flotsam.h"

namespace sea {

/// A ball that has struck a ship. Whoever owns the ship applies it.
struct Hit {
    ShipId ship;
    CrewId by;
    Scar scar;
    std::optional<std::size_t> mast; ///< Nothing for the hull.
};

/// Takes health, and may start a fire or bring a mast down.
void applyHit(Sea& sea, Ship& ship, const Hit& hit);

/// At no health it begins to sink.
void harm(Sea& sea, Ship& ship, float damage, CrewId by);

void beginSinking(Sea& sea, Ship& ship);

/// It topples to port when `way` is above 0. One that is not standing is left alone.
void snapMast(Sea& sea, Ship& ship, std::size_t mast, float way, CrewId by);

/// With a wreck's cargo: gives health back, puts fires out and steps one mast again.
void mend(Ship& ship);

/// Once a tick: fires burn, water comes in, and masts topple into the sea.
void suffer(Sea& sea, Ship& ship, Flotsam& flotsam);

/// Whether it has gone down for good.
[[nodiscard]] bool hasSunk(const Ship& ship);

} // namespace sea
