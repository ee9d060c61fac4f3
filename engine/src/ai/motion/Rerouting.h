#pragma once

#include "ai/mind/Thought.h"

namespace kke::ai {

/// Catches one agent up with what has changed in the navmesh since it had `version`: its footing, its way, its home
/// and its places. It touches no other agent.
void catchUpWithGround(Commons& world, Footing& footing, Body body, std::uint32_t version);

} // namespace kke::ai
