#pragma once

#include "play/Helmsman.h"

#include <kke/app/Game.h>
#include <kke/camera/CameraFollower.h>

namespace sea {

/// One player's camera. It rides the swell only a little, keeps above water, land and others' masts, and moves aft
/// while they aim, so that their own sails do not hide the enemy.
class ChaseCamera {
public:
    struct Frame {
        kke::FrameTime time;
        kke::Vec2 pendingMouse{0};
        float shake = 1;
    };

    void follow(const Battle& battle, const Helmsman& helmsman, const Frame& frame);

    /// For the start menu: from off the bow, with the ship to the right of the picture.
    void admire(const Battle& battle, const Helmsman& helmsman, const kke::FrameTime& time);

    [[nodiscard]] const kke::Camera& camera() const { return m_camera; }

private:
    void keepAbove(const Sea& sea, const Ship* own, float seconds);

    kke::CameraFollower m_follower;
    kke::Camera m_camera;
    kke::Vec3 m_target{0};
    float m_aiming = 0; ///< 0..1
    float m_aimingRate = 0;
    float m_lift = 0; ///< m
};

} // namespace sea
