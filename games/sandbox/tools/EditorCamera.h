#pragma once

#include "tools/Controls.h"
#include "tools/Reshape.h"
#include "tools/Tools.h"

namespace sandbox::tools {

/// Flies, orbits, pans and zooms, and never goes under the ground. The mouse acts at once; all else glides.
class EditorCamera {
public:
    void tick(const Workspace& workspace, const Controls& controls, const ToolInput& input);

    /// At once.
    void showSpawn(const Workspace& workspace, const OpeningView& view);

    /// Glides to where the box fills the picture.
    void show(const kke::Bounds& bounds, float aspect);

    /// `fraction` blends the last two ticks.
    [[nodiscard]] kke::Camera camera(float fraction = 1) const;
    [[nodiscard]] Vec3 pivot() const { return m_pose.pivot; }

    /// Whether the mouse is turning or panning it.
    [[nodiscard]] bool isGrabbed() const { return m_grab != Grab::None; }

private:
    enum class Grab { None, Look, Orbit, Pan };

    struct Pose {
        Vec3 pivot{0};
        float yaw = 0;
        float pitch = 30; ///< Degrees below the horizon.
        float distance = 28;

        [[nodiscard]] Vec3 forward() const;
        [[nodiscard]] Vec3 right() const { return kke::directionFromYaw(yaw - 90); }
        [[nodiscard]] Vec3 eye() const { return pivot - forward() * distance; }
        [[nodiscard]] Pose towards(const Pose& other, float fraction) const;
    };

    [[nodiscard]] Vec2 takeMotion(const Controls& controls, const ToolInput& input);
    void orbit(Vec2 degrees);
    void look(Vec2 degrees);
    void fly(const kke::GroundHeights& ground, const Controls& controls, const kke::Actions& actions);
    void zoom(const Workspace& workspace, const ToolInput& input, float notches);
    void toggleTopView();
    void settle(const kke::GroundHeights& ground, bool findPivot);

    Pose m_pose;
    Pose m_before;
    std::optional<Pose> m_goal;
    float m_pitchBeforeTop = 30;
    Vec3 m_velocity{0};
    Vec3 m_zoomLeft{0}; ///< m that the eye has still to go.
    Grab m_grab = Grab::None;
    Vec2 m_pointer{-1};
    float m_pixelsAPoint = 1;
    bool m_keysTaken = false; ///< By a chord such as Ctrl+S, until they are let go.
};

} // namespace sandbox::tools
