#pragma once

// Stands a drawn creature on the ground under it. A navmesh follows a hill only roughly, and gives no tilt.
//
//     stance.feel(level.rayCaster(), position, time.seconds);
//     draws.add(look.model(), stance.applied(look.matrixFacing(position, heading)));

#include <kke/core/RayCast.h>

namespace kke {

class SlopeStance {
public:
    /// Casts one ray. With no floor within 0.4 m of the `feet`, it comes upright. `seconds` since the last call.
    void feel(const RayCaster& ground, Vec3 feet, float seconds);

    /// `upright` has its origin at the feet. It is sheared, so that the legs stay plumb and all reach the slope.
    [[nodiscard]] Mat4 applied(Mat4 upright) const;

private:
    float m_lift = 0; ///< m
    Vec2 m_rise{0};   ///< m in a metre along X and Z.
};

} // namespace kke
