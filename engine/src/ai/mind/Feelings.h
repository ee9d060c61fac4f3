#pragma once

#include "ai/mind/Thought.h"

namespace kke::ai {

/// What its memories mean to it just now.
struct Feelings {
    /// One feeling, and the memory that stirs it most.
    struct Pull {
        float strength = 0;
        Memory* about = nullptr;
        float rank = -1;

        void offer(Memory& memory, float offered, float offeredRank) {
            strength = std::max(strength, offered);
            if (offeredRank > rank) {
                about = &memory;
                rank = offeredRank;
            }
        }
    };

    Pull feared;
    Pull hostile;
    Pull prey;
    Pull curious;
    Pull alert;
    Memory* ordered = nullptr; ///< The target of its order, which `orderedBehavior` is about before all else.
    Behavior orderedBehavior = Behavior::Idle;

    /// What a behaviour would be about; null when it has nothing to be about, or needs nothing.
    [[nodiscard]] Memory* subjectOf(Behavior behavior) const;
};

/// Seconds of attention over which interest in a thing fades.
inline constexpr float kInterestFadesFrom = 8;
inline constexpr float kInterestGoneAt = 16;

/// It changes nothing.
[[nodiscard]] Feelings weighMemories(const Thought& thought);

/// Also brings the agent's fear up to date, and the alarm that it shows to its flock.
[[nodiscard]] Feelings feel(Thought& thought);

} // namespace kke::ai
