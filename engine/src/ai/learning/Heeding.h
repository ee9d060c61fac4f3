#pragma once

#include "ai/mind/Feelings.h"

namespace kke::ai {

/// In a moment like those that its species was shown: sets `feelings.sway`, and turns its feelings to the one whom the
/// lesson is about. In any other moment it does nothing.
void heedLessons(Thought& thought, const Policy& policy, Feelings& feelings);

} // namespace kke::ai
