#pragma once

#include "ai/mind/Thought.h"

namespace kke::ai {

inline constexpr float kSmellRange = 6; ///< m, for an ordinary nose and a fresh trail in still air

/// Looks, listens for footsteps and sniffs; brings its neighbours and memories up to date.
void perceive(Thought& thought);

/// Lets everyone in range hear a noise. It runs between thoughts, on one thread.
void hear(Commons& world, const Noise& noise, std::vector<AiEvent>& events);

/// The most events that all of one tick's noises can bring an agent: Heard, and Lost for a memory pushed out.
inline constexpr std::size_t kMaxEventsFromNoises = 2;

} // namespace kke::ai
