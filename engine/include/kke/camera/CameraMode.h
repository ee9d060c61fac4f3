#pragma once

// The eight views of a CameraRig.
//
//     if (const Result<CameraMode> mode = cameraModeFromName("iso")) { rig.setMode(*mode); }

#include <kke/core/Result.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace kke {

enum class CameraMode : std::uint8_t {
    First,     ///< Through the target's eyes.
    Third,     ///< On an arm behind it.
    Orbit,     ///< On a longer, higher arm, with the target in the middle.
    Cinematic, ///< Along a CameraPath; without one, slowly round the target.
    TopDown,
    Isometric,
    Side,  ///< The stick leads only left and right.
    Fixed, ///< From one place, turning to watch the target.
};

/// In the order of CameraMode.
inline constexpr std::array<std::string_view, 8> kCameraModeNames{"first",   "third", "orbit", "cinematic",
                                                                  "topdown", "iso",   "side",  "fixed"};

[[nodiscard]] std::string_view cameraModeName(CameraMode mode);

/// The error lists the names.
[[nodiscard]] Result<CameraMode> cameraModeFromName(std::string_view name);

/// Whether look input turns it: first, third and orbit. These three also keep out of walls.
[[nodiscard]] bool isSteered(CameraMode mode);

} // namespace kke
