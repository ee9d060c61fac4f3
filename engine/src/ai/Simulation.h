#pragma once

#include "ai/mind/Thought.h"
#include "ai/motion/PathQueue.h"

#include <kke/ai/AiWorld.h>

#include <span>
#include <vector>

namespace kke::ai {

/// Runs ticks. All the memory that a tick could need is set aside when bodies are added.
class Simulation {
public:
    Simulation(Workers& workers, AiWorldSettings settings);

    [[nodiscard]] Commons& world() { return m_world; }

    /// For calls between ticks.
    [[nodiscard]] Footing& footing() { return m_footings.front(); }
    [[nodiscard]] Footing& footing(float radius) { return footing().fitting(radius); }

    /// Call it after adding, removing or teleporting a body. `scented` is how many leave trails.
    void populationChanged(std::size_t scented);

    /// Every agent must then be placed afresh.
    void setNavMesh(const NavMesh* navMesh);

    void makeNoise(const Noise& noise);
    [[nodiscard]] std::span<const Noise> heardNoises() const { return m_heard; }

    void tick();

    [[nodiscard]] std::span<const AiEvent> events() const { return m_events; }

    void hashState(StateHash& hash);

private:
    void followGround();
    void takeStock();
    void thinkAndPush(Workers::Slice slice);
    void collect();
    void move(Workers::Slice slice);

    Workers& m_workers;
    Commons m_world;
    std::vector<Footing> m_footings; ///< By thread.
    std::vector<Outbox> m_outboxes;  ///< By chunk.
    PathQueue m_paths;
    std::vector<Slot> m_order; ///< Scratch for putting the population in spatial order.
    std::vector<Noise> m_noises;
    std::vector<Noise> m_heard; ///< In the latest tick.
    std::vector<AiEvent> m_events;
    int m_pathWork;
    std::uint32_t m_meshVersion = 0; ///< The one that agents have caught up with.
    bool m_censusStale = false;
};

} // namespace kke::ai
