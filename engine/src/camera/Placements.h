#pragma once

// Where each view puts the camera when nothing is in the way.

#include <kke/camera/CameraRig.h>

namespace kke::camera {

/// m at a zoom of 1; 0 for a view with no arm.
[[nodiscard]] float armLengthOf(const CameraRigSettings& settings, CameraMode mode);

/// `zoom`, within what the view allows. That always includes 1.
[[nodiscard]] float allowedZoom(const CameraRigSettings& settings, CameraMode mode, float zoom);

/// The field of view, with `zoom` times the width.
[[nodiscard]] float narrowed(float fieldOfView, float zoom);

/// For a view that is not steered.
[[nodiscard]] Camera place(const CameraRig& rig, Vec3 feet, float fraction);

} // namespace kke::camera
