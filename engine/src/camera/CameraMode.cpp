#include <kke/camera/CameraMode.h>

#include <algorithm>
#include <utility>

namespace kke {

std::string_view cameraModeName(CameraMode mode) {
    return kCameraModeNames[std::to_underlying(mode)];
}

Result<CameraMode> cameraModeFromName(std::string_view name) {
    const auto found = std::ranges::find(kCameraModeNames, name);
    if (found == kCameraModeNames.end()) {
        return fail("there is no view \"{}\". There is: {}", name, joinWords(kCameraModeNames));
    }
    return static_cast<CameraMode>(found - kCameraModeNames.begin());
}

bool isSteered(CameraMode mode) {
    return mode == CameraMode::First || mode == CameraMode::Third || mode == CameraMode::Orbit;
}

} // namespace kke
