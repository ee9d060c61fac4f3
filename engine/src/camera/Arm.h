#pragma once

#include <kke/camera/CameraFollower.h>

namespace kke::camera {

/// The radius of the ball round the camera that walls must stay out of, however the camera is turned.
[[nodiscard]] float radiusFor(const CameraRigSettings& settings, float fieldOfView);

/// The boom of the third-person and orbit views, with what it remembers of walls.
class Arm {
public:
    [[nodiscard]] Camera reach(const CameraRig& rig, const CameraFrame& frame, Vec3 head, const SphereCaster& level);

private:
    float m_length = kInfinity;   ///< m
    float m_wanted = 0;           ///< m that it would have had in the last frame, with nothing in its way.
    float m_shoulder = kInfinity; ///< m, to either side.
};

} // namespace kke::camera
