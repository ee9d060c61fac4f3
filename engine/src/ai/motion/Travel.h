#pragma once

// Getting to a goal: straight where that works, and along a path where it does not.

#include "ai/mind/Thought.h"

namespace kke::ai {

enum class Progress {
    Going,
    Arrived,
    Blocked, ///< It is as near as it will get: there is no way, or others are in it.
};

/// Asks for a path if the goal cannot be walked to in a straight line. See Trip for `longest`.
void setGoal(Thought& thought, Vec3 goal, float longest = kInfinity);

/// For a goal that is known to be in plain view.
void setStraightGoal(Thought& thought, Vec3 goal);

/// Sets the direction and speed of `thought.intent`, until it is `within` metres of the goal.
Progress travel(Thought& thought, float speed, float within);

/// Answers a trip that wants a path. Returns the work that it took.
int findPath(Footing& footing, Body body, Trip& trip);

} // namespace kke::ai
