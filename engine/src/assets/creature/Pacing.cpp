#include "assets/creature/Pacing.h"

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using Pace = CreatureRepertoire::Pace;

constexpr float kHysteresis = 1.08f; ///< How far past the border between two gaits the speed must go.
constexpr float kSlowestPlay = 0.1f;
constexpr float kMaxStridesPerSecond = 3.8f; ///< For an animal 1 m tall. Beyond it, sliding looks better than a blur.
constexpr float kFewestHopsPerSecond = 1.1f;
constexpr float kMaxHopsPerSecond = 2.6f;

} // namespace

std::size_t animNamed(std::string_view name) {
    const auto& names = CreatureRepertoire::kAnimNames;
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::size_t{CreatureRepertoire::Idle}
                                : static_cast<std::size_t>(found - names.begin());
}

// The border between two gaits is where both would be played equally far from their own pace.
std::size_t chooseGait(std::span<const Pace> gaits, int current, float speed) {
    std::size_t gait = 0;
    for (; gait + 1 < gaits.size(); ++gait) {
        const float border = std::sqrt(gaits[gait].groundSpeed * gaits[gait + 1].groundSpeed);
        if (speed < (current > static_cast<int>(gait) ? border / kHysteresis : border * kHysteresis)) {
            break;
        }
    }
    return gait;
}

float playSpeed(const Pace& pace, float speed, float height) {
    const float wanted = speed / pace.groundSpeed;
    if (pace.hops) {
        return std::clamp(wanted, kFewestHopsPerSecond * pace.seconds, kMaxHopsPerSecond * pace.seconds);
    }
    const float fastest = kMaxStridesPerSecond / std::sqrt(std::max(height, 0.01f)) * pace.seconds;
    return std::clamp(wanted, kSlowestPlay, std::max(fastest, 1.5f));
}

} // namespace kke
