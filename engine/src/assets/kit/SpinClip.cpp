#include "assets/kit/SpinClip.h"

#include <algorithm>
#include <numbers>

namespace kke::kit {

void addSpins(Rig& rig, std::span<const Spin> spins) {
    constexpr int kKeysPerCycle = 24;
    if (spins.empty()) {
        return;
    }
    if (rig.skeleton.bones.empty()) {
        rig.skeleton.bones.push_back({.name = "root"});
    }
    auto idle = std::ranges::find(rig.clips, "idle", &Clip::name);
    if (idle == rig.clips.end()) {
        idle = rig.clips.insert(idle, {.name = "idle", .seconds = std::ranges::max(spins, {}, &Spin::seconds).seconds});
    }
    for (int number = 0; const Spin& spin : spins) {
        BoneTrack track{.bone = static_cast<int>(rig.skeleton.bones.size())};
        rig.skeleton.bones.push_back({.name = formatText("spin{}", ++number), .rest = {.position = spin.pivot}});
        const int keys = kKeysPerCycle * std::max(1, static_cast<int>(std::lround(idle->seconds / spin.seconds)));
        for (int key = 0; key <= keys; ++key) {
            const float phase = 2 * std::numbers::pi_v<float> * static_cast<float>(key) / kKeysPerCycle;
            const float angle = spin.swing > 0 ? glm::radians(spin.swing) * std::sin(phase) : phase;
            track.rotation.times.push_back(idle->seconds * static_cast<float>(key) / static_cast<float>(keys));
            track.rotation.values.push_back(glm::angleAxis(angle, spin.axis));
        }
        idle->tracks.push_back(std::move(track));
    }
}

} // namespace kke::kit
