#include <kke/anim/Blend.h>
#include <kke/anim/Clip.h>
#include <kke/core/Result.h>

#include <algorithm>

namespace kke {
namespace {

Vec3 between(Vec3 from, Vec3 to, float fraction) {
    return glm::mix(from, to, fraction);
}

Quat between(Quat from, Quat to, float fraction) {
    // Neighbouring keys are nearly always close, and there the cheap blend is as good as the exact one.
    return glm::dot(from, to) > 0.98f ? blendRotations(from, to, fraction) : glm::slerp(from, to, fraction);
}

template <class T>
void sampleKeys(const Keyframes<T>& keys, float time, T& value) {
    if (keys.times.empty()) {
        return;
    }
    KKE_ASSERT(keys.values.size() == keys.times.size());
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(keys.times, time) - keys.times.begin());
    if (next == 0) {
        value = keys.values.front();
    } else if (next == keys.times.size()) {
        value = keys.values.back();
    } else {
        const float fraction = (time - keys.times[next - 1]) / (keys.times[next] - keys.times[next - 1]);
        value = between(keys.values[next - 1], keys.values[next], fraction);
    }
}

} // namespace

void sampleClip(const Clip& clip, float time, std::span<Transform> pose) {
    time = std::max(0.0f, std::min(time, clip.seconds));
    for (const BoneTrack& track : clip.tracks) {
        KKE_ASSERT(track.bone >= 0 && static_cast<std::size_t>(track.bone) < pose.size());
        Transform& bone = pose[track.bone];
        sampleKeys(track.position, time, bone.position);
        sampleKeys(track.rotation, time, bone.rotation);
        sampleKeys(track.scale, time, bone.scale);
    }
}

} // namespace kke
