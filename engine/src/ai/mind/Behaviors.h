#pragma once

#include "ai/mind/Feelings.h"

namespace kke::ai {

/// Whether the behaviour has what it needs: something to run from, to eat, to look at.
[[nodiscard]] bool isPossible(const Thought& thought, const Feelings& feelings, Behavior behavior);

/// Runs the present behaviour for one thought, and leaves what it wants in `thought.intent`.
void behave(Thought& thought, const Feelings& feelings);

/// What the present behaviour leaves behind when it ends.
void endBehavior(Thought& thought);

} // namespace kke::ai
