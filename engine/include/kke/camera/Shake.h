#pragma once

// Shake for a camera of the game's own. A CameraRig has it built in.
//
//     camera = shaken(camera, shakeOffset(trauma, seconds));

#include <kke/camera/Camera.h>

namespace kke {

/// The yaw, pitch and roll, in degrees, of a shake that has gone on for `seconds`. `trauma` is 0..1. The size grows
/// with its square, so that a bump stays slight and a blast does not.
[[nodiscard]] Vec3 shakeOffset(float trauma, float seconds, float maxDegrees = 6);

/// Turns a camera about its own axes. It stays where it is, so a shake cannot take it into a wall.
[[nodiscard]] Camera shaken(Camera camera, Vec3 offset);

} // namespace kke
