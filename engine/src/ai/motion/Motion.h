#pragma once

// The two kernels that run for every body in every tick, a block at a time.

#include "ai/crowd/Body.h"

#include <span>

namespace kke::ai {

inline constexpr float kOverlapRemoved = 0.7f; ///< In one tick. More would overshoot in a crush.
inline constexpr float kLongestPush = 0.13f;   ///< m in a tick: enough to give way to a sprinting dog.
inline constexpr float kTurnGain = 0.2f;       ///< The part of a small error in heading that one tick removes.
inline constexpr float kBraking = 1.5f;        ///< Times its acceleration.
inline constexpr float kNudge = 1.5f;          ///< m/s: a harder shove sends it back at once.
inline constexpr float kSettling = 0.4f; ///< The part of its velocity that is left after a tick of coming to rest.
inline constexpr float kAtRest = 0.02f;  ///< m/s

/// Works out the Push of each body in one block. It changes nothing that another block's call reads.
void pushApart(std::span<BodyBlock> blocks, std::size_t index);

/// Turns, speeds and moves each body. Returns a bit for each lane that has gone beyond its leash.
[[nodiscard]] unsigned advance(BodyBlock& block);

} // namespace kke::ai
