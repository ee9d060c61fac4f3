#pragma once

#include "ai/mind/Thought.h"

#include <kke/ai/AgentPose.h>

#include <string>

namespace kke::ai {

[[nodiscard]] AgentView viewOf(Commons& world, Body body);

/// `poses` has a place for each of the population's ids.
void readPoses(Commons& world, float between, std::span<AgentPose> poses);

[[nodiscard]] std::string describe(Commons& world, Body body);

} // namespace kke::ai
