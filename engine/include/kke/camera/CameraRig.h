#pragma once

// Which view a player has, and where they look. This is the camera's half in the tick; CameraFollower is its half in
// the frame.
//
//     CameraRig rig({.armLength = 5.5f, .pivotHeight = 0.9f});
//     rig.setMode(CameraMode::Isometric);
//
//     rig.tick({.mouse = look, .stick = lookRate});
//     dog.walk(rig.movement(move));
//     rig.track(dog.position());

#include <kke/camera/CameraMode.h>
#include <kke/camera/CameraPath.h>
#include <kke/camera/CameraRigSettings.h>

#include <optional>

namespace kke {

/// What turns and zooms the view in one tick. X is to the right and Y is up.
struct LookInput {
    Vec2 mouse{0};   ///< Pixels moved since the last tick.
    Vec2 stick{0};   ///< -1..1
    float zoom = 0;  ///< -1..1; above 0 closes in.
    float wheel = 0; ///< Notches since the last tick; above 0 closes in.
};

struct ViewAngles {
    float yaw = 0;   ///< Degrees, -180..180; 0 faces +Z and 90 faces +X.
    float pitch = 0; ///< Degrees; above 0 looks up.

    [[nodiscard]] Vec3 direction() const;
};

/// Seconds that a change of view takes. 0 cuts, and nothing means the settings' `blendSeconds`.
using BlendTime = std::optional<float>;

/// The last change that a follower has to blend over.
struct ViewChange {
    int serial = 0; ///< Goes up with each.
    float seconds = 0;
};

class CameraRig {
public:
    explicit CameraRig(const CameraRigSettings& settings = {}, ViewAngles start = {.pitch = -14});

    [[nodiscard]] const CameraRigSettings& settings() const { return m_settings; }
    void setSettings(const CameraRigSettings& settings);

    /// Call it once in every tick, with or without input. Numbers that are not finite count as 0.
    void tick(const LookInput& look = {});

    /// Where the target's feet are. The fixed view needs it, to know which way is away from the camera.
    void track(Vec3 feet) { m_tracked = feet; }

    // The view

    [[nodiscard]] CameraMode mode() const { return m_mode; }

    /// Entering the cinematic view starts its path again.
    void setMode(CameraMode mode, BlendTime blend = {});

    /// Changes to the cinematic view, at the start of `path`. With none, that view circles its target.
    void play(std::optional<CameraPath> path, BlendTime blend = {});
    [[nodiscard]] const std::optional<CameraPath>& path() const { return m_path; }

    /// Whether the cinematic view is at the end of a path that does not loop.
    [[nodiscard]] bool pathEnded() const;

    /// Changes to the fixed view, from `position`.
    void watchFrom(Vec3 position, BlendTime blend = {});

    /// Multiplies the view's distance, or for the first-person, fixed and cinematic views its lens's width. Each view
    /// keeps its own, within the limits of the settings.
    [[nodiscard]] float zoom(CameraMode mode) const;
    [[nodiscard]] float zoom() const { return zoom(m_mode); }
    void setZoom(CameraMode mode, float zoom, BlendTime blend = {});

    /// Trauma is 0..1, and fades.
    void shake(float trauma);
    [[nodiscard]] float trauma() const { return m_trauma; }

    // The angles of the views that are steered. The other views leave them alone.

    [[nodiscard]] float yaw() const { return m_angles.yaw; }
    [[nodiscard]] float pitch() const { return m_angles.pitch; }

    /// After tick(): swings round by at most `speed` degrees a second, as when following a body's heading.
    void swingTowards(float yaw, float speed);

    /// Jumps to these, with no blend between ticks.
    void cutTo(ViewAngles angles);
    void turnTo(ViewAngles angles, BlendTime blend = {});

    // Moving

    /// Level and of length 1: up the screen, and to its right (which is -X when facing +Z).
    [[nodiscard]] Vec3 forward() const;
    [[nodiscard]] Vec3 right() const;

    /// The level direction that a move stick (X right, Y forward) asks for, at most 1 long.
    [[nodiscard]] Vec3 movement(Vec2 move) const;

    /// The reverse, for an autopilot.
    [[nodiscard]] Vec2 stickFor(Vec3 direction) const;

    // For a follower, `fraction` of the way from the last tick but one to the last.

    /// Stick turning and swings are blended. The mouse is shown at once, along with `pendingMouse`: the pixels that no
    /// tick has taken yet.
    [[nodiscard]] ViewAngles anglesToDraw(float fraction, Vec2 pendingMouse = Vec2(0)) const;
    [[nodiscard]] float zoomToDraw(float fraction) const;
    [[nodiscard]] double pathTimeToDraw(float fraction) const; ///< s
    [[nodiscard]] Vec3 shakeToDraw(float fraction) const;      ///< As shakeOffset() gives it.
    [[nodiscard]] ViewChange lastChange() const { return m_change; }

    void hashState(StateHash& hash) const;

private:
    [[nodiscard]] Vec2 turnFor(Vec2 look) const;
    [[nodiscard]] ViewAngles turned(ViewAngles angles, Vec2 turn) const;
    void tickZoom(const LookInput& look);
    void noteChange(BlendTime blend);

    CameraRigSettings m_settings;
    CameraMode m_mode = CameraMode::Third;
    ViewChange m_change;
    Vec3 m_tracked{0};

    ViewAngles m_angles;
    Vec2 m_blendedTurn{0}; ///< The yaw and pitch gained in the last tick from anything but the mouse.
    float m_otherPitch;    ///< The orbit's while in another view, and theirs while in orbit.

    std::array<float, kCameraModeNames.size()> m_zooms{1, 1, 1, 1, 1, 1, 1, 1};
    float m_zoomStep = 0;  ///< Gained in the last tick.
    float m_wheelLeft = 0; ///< Notches that have not been eased in yet.

    std::optional<CameraPath> m_path;
    int m_pathTicks = 0;

    float m_trauma = 0;
    float m_previousTrauma = 0;
    int m_shakeTicks = 0;
};

} // namespace kke
