#pragma once

#include <kke/physics/Ledge.h>

#include <optional>

namespace kke::locomotion {

/// The side of something that stands in a character's way.
struct Face {
    Vec3 point{0};
    Vec3 normal{0};     ///< Level
    float distance = 0; ///< m from the capsule's axis, the way it is going.
    float floor = 0;    ///< The height of the ground before it, or of the feet if that is more.
};

/// The nearest that is too steep and too high to walk up, and is met squarely enough to put hands on.
/// `search.direction` must be level and of length 1.
[[nodiscard]] std::optional<Face> findFace(const RigidWorld& world, const LedgeSearch& search);

} // namespace kke::locomotion
