#pragma once

// What a ball can strike of a ship. It comes from the class's figures, so every pack's art fights alike.

#include "battle/Ship.h"

namespace sea {

struct ShipContact {
    float fraction = 0;              ///< 0..1 of the way along the path.
    kke::Vec3 position{0};           ///< In the ship's space.
    kke::Vec3 direction{0, 0, 1};    ///< The same.
    std::optional<std::size_t> mast; ///< Nothing for the hull.
};

/// The first thing that a ball meets in the last step, in which it went from `from` to `to` and the ship moved too.
[[nodiscard]] std::optional<ShipContact> sweepShip(const Ship& ship, kke::Vec3 from, kke::Vec3 to, float radius);

[[nodiscard]] float mastRadius(const ShipClass& kind);

} // namespace sea
