#include "anim/Marks.h"

#include <algorithm>
#include <cmath>

namespace kke::anim {
namespace {

constexpr int kMaxLoops = 1000; // In one update.

/// Marks come in any order, and are too few to be worth sorting.
float nextPhase(const AnimatorState& state, float after) {
    float next = kInfinity;
    for (const AnimatorMark& mark : state.marks) {
        next = mark.phase > after ? std::min(next, mark.phase) : next;
    }
    return next;
}

} // namespace

void reportMarks(const AnimatorState& state, const Passage& passage, std::vector<AnimatorEvent>& events) {
    const int loops = passage.loop ? static_cast<int>(std::min<float>(passage.to, kMaxLoops)) : 0;
    float after = passage.atStart ? std::nextafter(passage.from, -1.0f) : passage.from;
    for (int loop = 0; loop <= loops; ++loop) {
        const float until = std::min(passage.to - static_cast<float>(loop), 1.0f);
        float phase = nextPhase(state, after);
        while (phase <= until) {
            for (const AnimatorMark& mark : state.marks) {
                if (mark.phase == phase) {
                    events.push_back({state.name, mark.name, passage.strength});
                }
            }
            phase = nextPhase(state, phase);
        }
        after = -1;
    }
}

} // namespace kke::anim
