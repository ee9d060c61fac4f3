#pragma once

// Choosing an action.

#include "ai/mind/Feelings.h"

#include <span>

namespace kke::ai {

using Inputs = std::array<float, kMaxInputs>;

[[nodiscard]] Inputs readInputs(const Thought& thought, const Feelings& feelings);

[[nodiscard]] float scoreOf(const Breed::Choice& choice, std::span<const float> inputs);

/// Picks the best action, if a decision is due, and starts it unless it is running already.
void decide(Thought& thought, const Feelings& feelings);

/// The running action has done its job: the next thought chooses afresh.
void finishAction(Thought& thought);

/// The running action cannot be done: it ends, and is not tried again for some seconds.
void abandonAction(Thought& thought);

} // namespace kke::ai
