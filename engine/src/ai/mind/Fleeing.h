#pragma once

#include "ai/mind/Thought.h"

namespace kke::ai {

/// Runs from the agent's focus, or stands facing it when there is nowhere better to be. `threat` may be null.
void flee(Thought& thought, Memory* threat);

} // namespace kke::ai
