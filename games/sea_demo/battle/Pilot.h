#pragma once

// Finding safe water: a heading that keeps off land and other ships, and a place to launch a ship.

#include "battle/Sea.h"

namespace sea {

struct Course {
    float yaw = 0;
    Sails most = Sails::Full; ///< That is safe to carry.
};

struct Passage {
    float yaw = 0;      ///< That the captain would like.
    bool tacks = false; ///< Whether to leave it for a heading that the wind makes quicker.
};

[[nodiscard]] Course plotCourse(const Sea& sea, const Ship& ship, const Passage& passage);

/// Whether such a ship could lie there, with `room` m to spare from land and from every ship but `except`.
[[nodiscard]] bool isBerth(const Sea& sea, const ShipClass& kind, kke::Vec2 place, float room, ShipId except = {});

/// The first berth that is found on a spiral out from `near`.
[[nodiscard]] kke::Vec2 findBerth(const Sea& sea, const ShipClass& kind, kke::Vec2 near, float room,
                                  ShipId except = {});

} // namespace sea
