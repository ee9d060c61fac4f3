#pragma once

// Taking orders and carrying them out.

#include "ai/mind/Feelings.h"

#include <span>

namespace kke::ai {

/// Checks an order, and makes it the agent's only one.
[[nodiscard]] Result<> giveOrder(Commons& world, Body body, Order order);

void dismiss(Commons& world, Body body);

/// Whether it has an order that `behavior` carries out.
[[nodiscard]] bool isOrdered(const Thought& thought, Behavior behavior);

/// Ends an order whose target has gone, or that it has fled far enough for. This and the next two need a brief.
void reviewOrder(Thought& thought);

/// Makes the order's target the subject of its behaviour. `subject` is room for it, and must outlive `feelings`.
void heedOrder(const Thought& thought, Feelings& feelings, std::optional<Memory>& subject);

/// Sets the `order_` inputs and `leader_far`.
void readOrderInputs(const Thought& thought, std::span<float> inputs);

/// Runs GoTo, Follow, Hold or Interact for one thought.
void obey(Thought& thought, const Feelings& feelings);

} // namespace kke::ai
