#pragma once

#include "art/Masts.h"

namespace sea::art {

/// Binds ensigns and pennants, which are modelled streaming aft.
void rigFlags(Pieces& pieces, std::span<const Pole> poles, Rig& rig);

} // namespace sea::art
