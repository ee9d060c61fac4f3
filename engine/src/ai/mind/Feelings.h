#pragma once

#include "ai/mind/Thought.h"

namespace kke::ai {

/// The most that a lesson adds to a score.
inline constexpr float kLessonBonus = 1.5f;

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

    /// How its lessons change the score of each action.
    struct Sway {
        std::array<float, kMaxActions> scale;
        std::array<float, kMaxActions> bonus;
    };

    Pull feared;
    Pull hostile;
    Pull prey;
    Pull curious;
    Pull alert;
    Memory* ordered = nullptr; ///< The target of its order, which `orderedBehavior` is about before all else.
    Behavior orderedBehavior = Behavior::Idle;
    std::optional<Sway> sway; ///< Only while a lesson applies.

    /// The score that instinct gives an action, once lessons have had their say. What scores 0 stays impossible.
    [[nodiscard]] float swayed(std::size_t action, float instinct) const {
        return sway && instinct > 0 ? instinct * sway->scale[action] + sway->bonus[action] : instinct;
    }

    /// Its lessons call for this action more than for all others together.
    [[nodiscard]] bool urged(std::size_t action) const { return sway && sway->bonus[action] > kLessonBonus / 2; }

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
