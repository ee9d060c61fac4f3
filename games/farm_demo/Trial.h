#pragma once

#include "Gate.h"

#include <kke/world/Dog.h>

namespace farm {

enum class TrialPhase { Roaming, Running, Won, OutOfTime };

/// The rules of the sheepdog trial: who is in the pen, the clock, and when the gate shuts. It never steers an animal.
class Trial {
public:
    struct Member {
        kke::AgentId id;
        kke::Vec3 home; ///< Its own, which it has back when it is free to leave the pen.
        bool penned = false;
        bool settled = false; ///< The pen is its home.
    };

    /// Takes its flock from `animals`, which have just been spawned. Nothing when there are too few.
    [[nodiscard]] static std::optional<Trial> create(const TrialPlan& plan, const kke::AiWorld& ai,
                                                     std::span<const kke::AgentId> animals);

    /// Puts the flock and the dog in their places, opens the gate and starts the clock.
    void start(kke::AiWorld& ai, kke::Dog& dog, Gate& gate, const kke::GroundHeights& ground);

    void giveUp() { m_phase = TrialPhase::Roaming; }

    /// It counts only while the trial is running.
    void setPaused(bool paused) { m_paused = paused; }
    [[nodiscard]] bool isPaused() const { return m_paused && m_phase == TrialPhase::Running; }

    /// After the animals have moved, and before the gate does.
    void tick(kke::AiWorld& ai, Gate& gate);

    [[nodiscard]] const TrialPlan& plan() const { return m_plan; }
    [[nodiscard]] TrialPhase phase() const { return m_phase; }
    [[nodiscard]] std::span<const Member> flock() const { return m_flock; }

    /// These stand still from the end of a trial to the start of the next.
    [[nodiscard]] int penned() const { return m_penned; }
    [[nodiscard]] float seconds() const { return static_cast<float>(m_ticks) / kke::kTicksPerSecond; }
    [[nodiscard]] float penalty() const { return static_cast<float>(m_plan.count - m_penned) * m_plan.penalty; }
    [[nodiscard]] float score() const { return seconds() + penalty(); }

    /// While enough are in but not all: how long the gate still waits for the rest.
    [[nodiscard]] std::optional<float> secondsUntilGateShuts() const;

    void hashState(kke::StateHash& hash) const;

private:
    explicit Trial(TrialPlan plan) : m_plan(std::move(plan)) {}

    [[nodiscard]] int countAndSettle(kke::AiWorld& ai, const Gate& gate);

    TrialPlan m_plan;
    std::vector<Member> m_flock;
    TrialPhase m_phase = TrialPhase::Roaming;
    bool m_paused = false;
    int m_penned = 0;
    int m_ticks = 0;
    int m_ticksWithEnough = 0;
};

} // namespace farm
