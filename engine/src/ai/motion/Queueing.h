#pragma once

// Animals that crowd the same way take turns. Pressing on, or stepping round one another, would only wedge them.

#include "ai/mind/Thought.h"

namespace kke::ai {

/// The WantSpeed of one that waits its turn: it stands, but others can tell that it means to go on.
inline constexpr float kWaitingSpeed = 0.01f;

/// Whether `other` is on its way somewhere, and not against `direction`.
[[nodiscard]] inline bool goesAlong(Body other, Vec2 direction) {
    return other[Field::Urge] > 0 && glm::dot(other.heading(), direction) > -0.5f;
}

/// Whether others who go its way leave it no room to overtake. Behind one who stands, it is not: it must go round.
[[nodiscard]] bool isInQueue(Thought& thought);

/// The fastest that it may go in `direction` without pressing on those whose turn comes first.
[[nodiscard]] float speedInQueue(const Thought& thought, Vec2 direction);

} // namespace kke::ai
