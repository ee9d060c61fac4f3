#pragma once

// Casts and overlaps. With a number that is not finite, or far out of range, they find nothing.

#include "physics/Jolt.h"

#include <kke/physics/Body.h>

#include <Jolt/Physics/PhysicsSystem.h>

#include <optional>
#include <vector>

namespace kke {

/// An upright capsule, which may be a ball, about its centre.
struct RoundShape {
    float radius = 0; ///< m
    float height = 0; ///< m
};

[[nodiscard]] std::optional<BodyHit> nearestOnRay(const JPH::PhysicsSystem& system, const Ray& ray,
                                                  const BodyFilter& filter);
[[nodiscard]] std::optional<BodyHit> nearestOnSweep(const JPH::PhysicsSystem& system, RoundShape shape, const Ray& path,
                                                    const BodyFilter& filter);
[[nodiscard]] std::vector<BodyId> overlapping(const JPH::PhysicsSystem& system, RoundShape shape, Vec3 center,
                                              const BodyFilter& filter);
[[nodiscard]] std::vector<BodyId> overlappingBox(const JPH::PhysicsSystem& system, Vec3 center, Vec3 size,
                                                 Quat rotation, const BodyFilter& filter);

} // namespace kke
