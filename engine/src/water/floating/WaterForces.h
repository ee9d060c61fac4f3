#pragma once

#include "water/floating/Floater.h"

namespace kke::floating {

/// Changes a floater's movement by one tick of gravity, buoyancy, drag, keel and rudder. There is a sounding for each
/// corner of its hull, and the tick ends at `seconds`.
void applyWater(Floater& floater, std::span<const Sounding> soundings, const OceanWaves& waves, double seconds);

} // namespace kke::floating
