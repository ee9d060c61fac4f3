#pragma once

#include "art/Rig.h"

namespace sea::art {

/// Binds guns, oars, rowers, the rudder and the wheel.
void rigGear(Pieces& pieces, const Piece& hull, const ShipClass& ship, Rig& rig);

} // namespace sea::art
