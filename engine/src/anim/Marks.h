#pragma once

#include <kke/anim/Animator.h>

#include <vector>

namespace kke::anim {

/// A stretch of a state's phase.
struct Passage {
    float from = 0;
    float to = 0;         ///< Above 1 when a loop has come round.
    bool atStart = false; ///< The state has just been entered, so a mark right at `from` has not been reported.
    bool loop = true;
    float strength = 1;
};

/// Adds an event for each mark that is passed, in order.
void reportMarks(const AnimatorState& state, const Passage& passage, std::vector<AnimatorEvent>& events);

} // namespace kke::anim
