#pragma once

#include "ai/mind/Thought.h"

namespace kke::ai {

/// Turns `thought.intent` into what the body does until the next thought, minding neighbours and walls, and picks the
/// animation that shows it.
void steer(Thought& thought);

} // namespace kke::ai
