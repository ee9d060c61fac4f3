#pragma once

#include "ai/mind/Mind.h"

#include <kke/nav/NavQuery.h>

namespace kke::ai {

/// A mind whose needs, pace and timers are its own, so that a new herd does not act in step.
[[nodiscard]] Mind makeMind(const Species& species, NavPoint home, std::uint64_t seed, Tick now);

/// Carries a mind over to a new definition of its species. Needs and inputs are matched by name.
void adaptMind(Mind& mind, const Breed& before, const Breed& after);

} // namespace kke::ai
