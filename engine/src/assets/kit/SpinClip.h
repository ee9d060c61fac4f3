#pragma once

#include "assets/kit/Bake.h"

namespace kke::kit {

/// Appends a bone for each spin, and its track to the clip "idle". Each spin's speed is rounded so that the clip loops.
void addSpins(Rig& rig, std::span<const Spin> spins);

} // namespace kke::kit
