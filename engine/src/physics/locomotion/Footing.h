#pragma once

// What holds a character up. A capsule's round end meets a kerb, a stair or a log at an angle far too steep to stand
// on, so the angle alone cannot tell: what counts is how high the thing stands above the floor before it.

#include <kke/physics/Locomotion.h>

#include <optional>

namespace kke::locomotion {

struct Footing {
    float height = 0;     ///< Of the feet, at rest on it.
    Vec3 point{0};        ///< Where the capsule touches.
    Vec3 normal{0, 1, 0}; ///< Of the floor under the feet, not of an edge that the capsule rests on.
    bool onEdge = false;
    BodyId body;
};

/// Lowers the capsule by up to `drop` metres. Nothing if it meets nothing, or would slide off.
[[nodiscard]] std::optional<Footing> findFooting(const RigidWorld& world, const Capsule& capsule, float drop,
                                                 const LocomotionSettings& settings);

/// Where it stands after going up, along by `travel` and down again, if what was in its way is only a step.
[[nodiscard]] std::optional<Footing> findStep(const RigidWorld& world, const Capsule& capsule, Vec3 travel,
                                              const LocomotionSettings& settings, BodyId self);

} // namespace kke::locomotion
