#pragma once

#include "ai/crowd/CellGrid.h"
#include "ai/crowd/Population.h"
#include "ai/species/Breeds.h"

#include <kke/core/Workers.h>

#include <vector>

namespace kke::ai {

/// What the senses can tell about everyone, copied into packed, cell-sorted arrays ten times a second.
/// Each array has a vector's worth of room past its last entry.
struct Census {
    CellGrid grid; ///< Its items are slots.
    std::vector<float> x;
    std::vector<float> z;
    std::vector<std::int32_t> kind;
    std::vector<float> visibility; ///< Scales an onlooker's sight range.
    std::vector<float> footsteps;  ///< m
    std::vector<float> girth;      ///< m: its radius, and what it may cover before its neighbours look again.
    std::vector<float> alarm;
    std::vector<AgentId> alarmSource;
    float widestGirth = 0;

    void reserve(std::size_t count);

    /// It allocates nothing within the reserved count.
    void take(Population& population, const Breeds& breeds, Workers& workers);
};

} // namespace kke::ai
