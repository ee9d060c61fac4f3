#pragma once

#include "ai/crowd/Population.h"
#include "ai/motion/Footing.h"

#include <kke/core/Workers.h>

#include <span>
#include <vector>

namespace kke::ai {

/// Agents waiting for a path, served in turn.
class PathQueue {
public:
    void reserve(std::size_t count);

    /// When it is full the agent is left to ask again.
    void push(Population& population, AgentId id);

    /// Searches until `budget` is spent. Work is counted in polygons, so who is served never depends on a clock.
    void serve(Population& population, std::span<Footing> footings, Workers& workers, std::int64_t budget);

    [[nodiscard]] std::span<const AgentId> waiting() const { return m_waiting; }

private:
    std::vector<AgentId> m_waiting;
    std::size_t m_limit = 0;
};

} // namespace kke::ai
