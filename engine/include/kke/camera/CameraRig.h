#pragma once

// Where a player looks. This is the camera's half in the tick; CameraFollower is its half in the frame.
//
//     CameraRig rig({.armLength = 5.5f, .pivotHeight = 0.9f});
//     rig.tick({.mouse = look, .stick = lookRate});
//     dog.walk(rig.movement(move));

#include <kke/core/Math.h>
#include <kke/core/StateHash.h>

namespace kke {

struct CameraRigSettings {
    float armLength = 4;      ///< m, from the pivot back to the camera.
    float pivotHeight = 1.5f; ///< m above the target's position.
    float shoulderOffset = 0; ///< m; above 0 moves the camera to the target's right.
    float clearance = 0.2f;   ///< m kept between the camera and walls. Never less than the near plane needs.
    float closeLift = 0;      ///< m that the camera rises, to look down on the target, when a wall leaves it no arm.
    float easeOutRate = 4;    ///< 1/s: how quickly the arm grows back once a wall is out of the way.
    float postWidth = 0.4f;   ///< m; the arm looks past upright things thinner than this. At 0 it stops at them.

    float minPitch = -70; ///< Degrees; below 0 looks down.
    float maxPitch = 35;  ///< Degrees

    float mouseSensitivity = 0.15f;  ///< Degrees a pixel.
    float stickSpeed = 140;          ///< Degrees a second across, at full tilt.
    float stickVerticalShare = 0.7f; ///< Speed up and down, as a share of `stickSpeed`.
    bool invertVertical = false;

    float fieldOfView = 55; ///< Degrees, top to bottom.
    float nearPlane = 0.1f; ///< m
    float farPlane = 300;   ///< m
};

/// What turns the view in one tick. X is to the right and Y is up.
struct LookInput {
    Vec2 mouse{0}; ///< Pixels moved since the last tick.
    Vec2 stick{0}; ///< -1..1
};

struct ViewAngles {
    float yaw = 0;   ///< Degrees, -180..180; 0 faces +Z and 90 faces +X.
    float pitch = 0; ///< Degrees; above 0 looks up.

    [[nodiscard]] Vec3 direction() const;
};

class CameraRig {
public:
    explicit CameraRig(const CameraRigSettings& settings = {}, ViewAngles start = {.pitch = -14});

    [[nodiscard]] const CameraRigSettings& settings() const { return m_settings; }
    void setSettings(const CameraRigSettings& settings);

    /// Call it once in every tick, with or without input. Numbers that are not finite count as 0.
    void tick(const LookInput& look = {});

    /// After tick(): swings round by at most `speed` degrees a second, as when following a body's heading.
    void swingTowards(float yaw, float speed);

    /// Jumps to a view, with no blend between ticks.
    void cutTo(ViewAngles angles);

    [[nodiscard]] float yaw() const { return m_angles.yaw; }
    [[nodiscard]] float pitch() const { return m_angles.pitch; }

    /// Level and of length 1: up the screen, and to its right (which is -X when facing +Z).
    [[nodiscard]] Vec3 forward() const;
    [[nodiscard]] Vec3 right() const;

    /// The level direction that a move stick (X right, Y forward) asks for, at most 1 long.
    [[nodiscard]] Vec3 movement(Vec2 move) const;

    /// The angles to draw. Stick turning and swings are blended, `fraction` of the way from the last tick but one to
    /// the last. The mouse is shown at once, along with `pendingMouse`: the pixels that no tick has taken yet.
    [[nodiscard]] ViewAngles anglesToDraw(float fraction, Vec2 pendingMouse = Vec2(0)) const;

    void hashState(StateHash& hash) const;

private:
    [[nodiscard]] Vec2 turnFor(Vec2 look) const;
    [[nodiscard]] ViewAngles turned(ViewAngles angles, Vec2 turn) const;

    CameraRigSettings m_settings;
    ViewAngles m_angles;
    Vec2 m_blendedTurn{0}; ///< The yaw and pitch gained in the last tick from anything but the mouse.
};

} // namespace kke
