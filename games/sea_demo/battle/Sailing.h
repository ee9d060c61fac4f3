#pragma once

// How sails, oars and a rudder move a hull.

#include "battle/Sea.h"

namespace sea {

/// A hull that floats on its marks, at rest.
[[nodiscard]] kke::FloaterSettings hullFor(const ShipClass& kind, kke::Vec2 place, float yaw);

/// m of it that lie under calm water when it is sound.
[[nodiscard]] float draughtOf(const ShipClass& kind);

/// The share of its class's speed that the wind allows on a heading.
[[nodiscard]] float windFactor(const ShipClass& kind, float yaw, const BattleOptions& options);

/// Works the sails and the rudder, and pushes the hull during the next step.
void sail(Sea& sea, Ship& ship, const Orders& orders);

} // namespace sea
