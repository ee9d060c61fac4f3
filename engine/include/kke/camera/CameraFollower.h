#pragma once

// Turns a CameraRig into the Camera of one frame, and keeps that camera out of walls. It belongs to drawing: nothing
// that it does reaches the tick.
//
//     const Camera camera = follower.follow(
//         rig, {.target = drawnPosition, .seconds = frameSeconds, .fraction = betweenTicks, .pendingMouse = mouse},
//         world.sphereCaster());

#include <kke/camera/Camera.h>
#include <kke/camera/CameraRig.h>
#include <kke/core/RayCast.h>
#include <kke/core/SphereCast.h>

namespace kke {

struct CameraFrame {
    Vec3 target{0};       ///< The followed body's feet, as drawn in this frame.
    float seconds = 0;    ///< Since the last frame.
    float fraction = 1;   ///< 0..1, from the last tick but one to the last.
    Vec2 pendingMouse{0}; ///< Pixels (X right, Y up) that no tick has taken yet.
};

class CameraFollower {
public:
    /// Only opaque things shorten the arm. It shortens at once and grows back gradually, and it looks past thin posts.
    [[nodiscard]] Camera follow(const CameraRig& rig, const CameraFrame& frame, const SphereCaster& level = {});

    /// For a level that has only rays: a ring of them stands in for the sphere.
    [[nodiscard]] Camera follow(const CameraRig& rig, const CameraFrame& frame, const RayCaster& level);

    /// Forgets the walls of earlier frames. Call it when the target teleports.
    void reset() { *this = {}; }

private:
    float m_arm = kInfinity;      ///< m
    float m_shoulder = kInfinity; ///< m, to either side.
};

} // namespace kke
