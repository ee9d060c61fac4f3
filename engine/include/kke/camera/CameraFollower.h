#pragma once

// Turns a CameraRig into the Camera of one frame: it blends from view to view, keeps out of walls, and shakes. Nothing
// that it does reaches the rig.
//
//     const Camera camera = follower.follow(
//         rig, {.target = drawnPosition, .seconds = frameSeconds, .fraction = betweenTicks, .pendingMouse = mouse},
//         world.sphereCaster());

#include <kke/camera/Camera.h>
#include <kke/camera/CameraRig.h>
#include <kke/core/RayCast.h>

#include <memory>

namespace kke {

struct CameraFrame {
    Vec3 target{0};       ///< The followed body's feet, as drawn in this frame.
    float seconds = 0;    ///< Since the last frame.
    float fraction = 1;   ///< 0..1, from the last tick but one to the last.
    Vec2 pendingMouse{0}; ///< Pixels (X right, Y up) that no tick has taken yet.
    float crouch = 0;     ///< m that the body is shorter by. The steered views ease down with it.
    float shake = 1;      ///< 0..1: how much shake the player wants to see.
};

class CameraFollower {
public:
    CameraFollower();
    CameraFollower(CameraFollower&&) noexcept;
    CameraFollower& operator=(CameraFollower&&) noexcept;
    ~CameraFollower();

    /// Only opaque things shorten the arm. It shortens at once and grows back gradually, and it looks past thin posts.
    [[nodiscard]] Camera follow(const CameraRig& rig, const CameraFrame& frame, const SphereCaster& level = {});

    /// For a level that has only rays: a ring of them stands in for the sphere.
    [[nodiscard]] Camera follow(const CameraRig& rig, const CameraFrame& frame, const RayCaster& level);

    /// Forgets the walls and views of earlier frames. Call it when the target teleports.
    void reset();

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
