#pragma once

// Agents that have a mind, and a body that the game moves.

#include "ai/mind/Thought.h"

namespace kke::ai {

void setDriven(Commons& world, Footing& footing, Body body, bool driven);

/// Takes the game's word for where a driven body is, on the navmesh or off it.
void reportTransform(Commons& world, Footing& footing, Body body, Vec3 position, Vec3 velocity, float yaw);

/// After steering: keeps movement from carrying out what a driven agent wants.
void leaveToTheGame(Thought& thought);

/// Whether the game moves this body, and has left it where it was for the latest tick.
[[nodiscard]] inline bool isLeftStanding(Commons& world, Body body) {
    const Brief* brief = world.briefs.find(body);
    return brief != nullptr && brief->driven && brief->movedAt < world.now;
}

} // namespace kke::ai
