#pragma once

#include "physics/Jolt.h"

#include <kke/physics/RigidWorld.h>

#include <Jolt/Physics/PhysicsSystem.h>

namespace kke {

/// Gives a dynamic body one tick of lift and drag.
void applyBuoyancy(JPH::PhysicsSystem& system, JPH::Body& body, const WaterPlane& water);

} // namespace kke
