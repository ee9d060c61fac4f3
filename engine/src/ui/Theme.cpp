#include <kke/ui/Theme.h>

#include <algorithm>

namespace kke {

float interfaceScale(Vec2 pictureSize, float zoom) {
    constexpr float kNarrowestPoints = 480;
    const float ratio = pictureSize.y / 720;
    const float byHeight = ratio >= 1 ? ratio : 0.5f + 0.5f * ratio;
    return std::clamp(std::min(byHeight * zoom, pictureSize.x / kNarrowestPoints), 0.25f, 8.0f);
}

} // namespace kke
