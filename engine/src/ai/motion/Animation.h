#pragma once

#include "ai/mind/Thought.h"

namespace kke::ai {

/// Picks the animation that shows what its body has just been told to do. Each is kept long enough not to flicker.
void animate(Thought& thought);

} // namespace kke::ai
