#include "physics/Buoyancy.h"

#include <algorithm>
#include <cmath>

namespace kke {

void applyBuoyancy(JPH::PhysicsSystem& system, JPH::Body& body, const WaterPlane& water) {
    float whole = 0;
    float under = 0;
    JPH::Vec3 center;
    body.GetSubmergedVolume(toJolt(water.point), toJolt(glm::normalize(water.normal)), whole, under, center);
    if (!(under > 0)) {
        return;
    }
    JPH::MotionProperties& motion = *body.GetMotionProperties();
    const float volume = body.GetShape()->GetVolume(); // `whole` is that of the box round a capsule.
    const float buoyancy = water.density * volume * motion.GetInverseMass();
    const float borne = buoyancy * under / whole; // Of its weight.
    if (buoyancy > 1 && borne > 0.5f) {           // What has sunk, or lies on a beach, may sleep.
        system.GetBodyInterfaceNoLock().ActivateBody(body.GetID());
        body.ResetSleepTimer();
    }
    if (!body.IsActive()) {
        return;
    }

    // Jolt's drag goes with the square of the speed, which would leave a thing bobbing for minutes. This damps it in
    // about two bobs, and keeps a light one from leaping out of the water.
    const float thickness = 2 * body.GetShape()->GetLocalBounds().GetExtent().ReduceMin();
    const float bob =
        std::sqrt(system.GetGravity().Length() * buoyancy / std::max(thickness, 0.01f)); // Radians a second
    const float rate = 0.5f * bob * std::min(borne, 2.0f);
    const JPH::Vec3 flow = toJolt(water.velocity);
    motion.SetLinearVelocityClamped(flow + (motion.GetLinearVelocity() - flow) / (1 + rate * kTickSeconds));
    motion.SetAngularVelocityClamped(motion.GetAngularVelocity() / (1 + rate * kTickSeconds));

    // More lift than this would throw it clear within one tick.
    const float most = 1 + 0.25f * thickness / (system.GetGravity().Length() * kTickSeconds * kTickSeconds + 1e-6f);
    body.ApplyBuoyancyImpulse(whole, under, center, buoyancy * std::min(1.0f, most / borne), 0.5f, 0.01f, flow,
                              system.GetGravity(), kTickSeconds);
    motion.ClampLinearVelocity();
    motion.ClampAngularVelocity();
}

} // namespace kke
