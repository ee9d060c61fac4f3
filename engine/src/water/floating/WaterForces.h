#pragma once

#include "water/WaveKernel.h"
#include "water/floating/Floater.h"

namespace kke::floating {

/// Changes a floater's movement by one tick of gravity, buoyancy, drag, keel and rudder. There is a sounding for each
/// corner of its hull, and `surface` is over its middle.
void applyWater(Floater& floater, std::span<const Sounding> soundings, const WaveReading& surface,
                const OceanWaves& waves);

} // namespace kke::floating
