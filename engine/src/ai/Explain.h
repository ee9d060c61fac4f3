#pragma once

#include "ai/mind/Thought.h"

#include <kke/ai/Explanation.h>

namespace kke::ai {

/// Weighs an agent's choices again on a copy of its mind, so that nothing in the world changes.
[[nodiscard]] Explanation explain(Commons& world, Footing& footing, Body body);

} // namespace kke::ai
