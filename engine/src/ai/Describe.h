#pragma once

#include "ai/mind/Thought.h"

#include <string>

namespace kke::ai {

[[nodiscard]] AgentView viewOf(Commons& world, Body body);

[[nodiscard]] std::string describe(Commons& world, Body body);

} // namespace kke::ai
