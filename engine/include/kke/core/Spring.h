#pragma once

// A critically damped spring: the quickest way to arrive without overshooting.
//
//     springTowards(m_speed, m_speedChange, wanted, 0.2f, seconds);

#include <kke/core/Math.h>

namespace kke {

/// Moves `value` and its `velocity` on by `seconds`, towards `goal`. From rest, half of the gap closes in `halfLife`
/// seconds; at 0 it jumps there. The motion is solved exactly, so steps of any length follow the same path.
void springTowards(float& value, float& velocity, float goal, float halfLife, float seconds);
void springTowards(Vec3& value, Vec3& velocity, Vec3 goal, float halfLife, float seconds);

} // namespace kke
