#pragma once

// How a CameraRig sits, turns and zooms.
//
//     CameraRig rig({.armLength = 5.5f, .pivotHeight = 0.9f});

#include <kke/core/Math.h>

namespace kke {

struct FirstPersonSettings {
    float eyeShare = 1.1f;  ///< The eyes' height, as a share of `pivotHeight`.
    float maxPitch = 85;    ///< Degrees, up and down.
    float fieldOfView = 65; ///< Degrees, top to bottom.
};

struct OrbitSettings {
    float armLength = 7;     ///< m
    float pivotShare = 0.8f; ///< The pivot's height, as a share of `pivotHeight`.
    float startPitch = -30;  ///< Degrees. It keeps a pitch of its own.
};

/// A camera that keeps one direction.
struct CameraPlacement {
    Vec3 position{0};       ///< m from the target's feet; for the fixed view, in the world.
    float aimHeight = 0;    ///< m above the target's feet.
    float fieldOfView = 50; ///< Degrees, top to bottom.
};

struct ZoomSettings {
    float shortestArm = 1.5f; ///< m
    float longestArm = 8;     ///< m
    float armSpeed = 4;       ///< m/s
    float nearest = 0.5f;     ///< Without an arm: a share of the view's distance, or else of its lens's width.
    float farthest = 2;       ///< The same. A lens never widens.
    float speed = 0.75f;      ///< Shares a second.
};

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

    float fieldOfView = 55; ///< Degrees, top to bottom: of the third-person, orbit and cinematic views.
    float nearPlane = 0.1f; ///< m
    float farPlane = 300;   ///< m

    FirstPersonSettings first;
    OrbitSettings orbit;
    // --8<-- [start:placements]
    CameraPlacement topDown{.position = {0, 11, 2}};
    CameraPlacement isometric{.position = {9, 11, 9}, .fieldOfView = 30};
    CameraPlacement side{.position = {0, 2.2f, 12}, .aimHeight = 1.2f};
    CameraPlacement fixed{.position = {9, 5, 9}, .aimHeight = 1.2f};
    // --8<-- [end:placements]

    ZoomSettings zoom;
    float blendSeconds = 0.6f; ///< From one view to the next.
    float traumaFade = 0.9f;   ///< A second.
    float shakeDegrees = 6;    ///< The most, at a trauma of 1.
};

} // namespace kke
