#pragma once

// Floats the bodies of a RigidWorld on the sea, each by its own shape and density. See docs/water.md.
//
//     floatBodies(physics, splinters, waves, seconds);   // Once in every tick, before the step.
//     KKE_TRY(physics.step());

#include <kke/physics/RigidWorld.h>
#include <kke/water/OceanWaves.h>

#include <span>

namespace kke {

/// Bodies that are gone, or are not dynamic, are passed over. Each meets the sea as one plane, so this suits things
/// that are shorter than the waves. Boats belong in FloatingBodies.
void floatBodies(RigidWorld& physics, std::span<const BodyId> bodies, const OceanWaves& waves, double seconds);

} // namespace kke
