#pragma once

// The mannequin that goes round a circle, from standing to jogging and back, on one blend space.

#include <kke/anim/Animator.h>
#include <kke/anim/FootPlacer.h>
#include <kke/assets/Mannequin.h>
#include <kke/render/DrawList.h>

#include <vector>

namespace cookbook {

class Walker {
public:
    static constexpr kke::Vec3 kCenter{-11, 0, 9};
    static constexpr float kRadius = 3; ///< m

    Walker(const kke::Mannequin& mannequin, kke::RayCaster ground);

    /// Call it once a frame. It is only a picture, and changes nothing in the world.
    void animate(float seconds);
    void draw(kke::DrawList& draws) const;

    [[nodiscard]] float speed() const { return m_speed; } ///< m/s
    [[nodiscard]] const kke::Pose& pose() const { return m_pose; }
    [[nodiscard]] kke::Mat4 matrix() const; ///< From model space to the world.

private:
    kke::Mannequin m_mannequin;
    std::vector<kke::AnimatorState> m_states;
    kke::Animator m_animator;
    kke::FootPlacer m_feet;
    kke::Pose m_pose;
    double m_time = 0; ///< s
    float m_speed = 0;
    float m_acceleration = 0; ///< m/s2
    float m_angle = 0;        ///< Degrees round the circle.
};

} // namespace cookbook
