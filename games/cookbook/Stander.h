#pragma once

// The mannequin that plays an idle clip and is posed on top of it: a foot on a step, a palm on a drifting ball, and a
// head that follows the camera.

#include <kke/anim/Animator.h>
#include <kke/anim/FootPlacer.h>
#include <kke/anim/LookAt.h>
#include <kke/assets/Mannequin.h>
#include <kke/render/DrawList.h>

namespace cookbook {

class Stander {
public:
    static constexpr kke::Vec3 kPosition{3, 0, 1}; ///< It faces +Z.
    static constexpr float kBallRadius = 0.12f;    ///< m

    /// The box that the level must have under its left foot.
    static constexpr kke::Vec3 kStepCenter{3.32f, 0.09f, 1.1f};
    static constexpr kke::Vec3 kStepSize{0.6f, 0.18f, 0.8f};

    Stander(const kke::Mannequin& mannequin, kke::RayCaster ground);

    /// Call it once a frame, with the camera's position. It is only a picture, and changes nothing in the world.
    void animate(float seconds, kke::Vec3 eye);

    /// The mannequin and its ball.
    void draw(kke::DrawList& draws) const;

    [[nodiscard]] kke::Vec3 ball() const; ///< Its centre, in the world.
    [[nodiscard]] const kke::Pose& pose() const { return m_pose; }
    [[nodiscard]] static kke::Mat4 matrix(); ///< From model space to the world.

private:
    kke::Mannequin m_mannequin;
    kke::ModelRef m_ball;
    kke::Animator m_animator;
    kke::FootPlacer m_feet;
    kke::LookAt m_look;
    kke::Pose m_pose;
    double m_time = 0; ///< s
};

} // namespace cookbook
