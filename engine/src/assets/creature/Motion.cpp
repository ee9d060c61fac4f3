#include "assets/creature/Motion.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kke::creature {
namespace {

bool same(Vec3 a, Vec3 b) {
    return glm::distance(a, b) < 1e-5f;
}

bool same(Quat a, Quat b) {
    return std::min(glm::length(a - b), glm::length(a + b)) < 1e-5f;
}

/// Leaves out keys in the middle of a hold, and all of them for what never leaves its rest.
template <class T>
Keyframes<T> keysOf(const std::vector<Pose>& frames, float seconds, std::size_t bone, const Transform& rest,
                    T Transform::* channel) {
    Keyframes<T> keys;
    const auto at = [&](std::size_t frame) { return frames[frame][bone].*channel; };
    const std::size_t last = frames.size() - 1;
    for (std::size_t i = 0; i <= last; ++i) {
        if (i == 0 || i == last || !same(at(i), keys.values.back()) || !same(at(i), at(i + 1))) {
            keys.times.push_back(seconds * static_cast<float>(i) / static_cast<float>(last));
            keys.values.push_back(at(i));
        }
    }
    const bool still = std::ranges::all_of(keys.values, [&](const T& value) { return same(value, rest.*channel); });
    return still ? Keyframes<T>{} : keys;
}

Clip clipOf(const Body& body, const Motion& motion) {
    std::vector<Pose> frames;
    frames.reserve(static_cast<std::size_t>(motion.frames) + 1);
    for (int i = 0; i <= motion.frames; ++i) {
        frames.push_back(poseOf(body, motion.posture(static_cast<float>(i) / static_cast<float>(motion.frames))));
    }
    return {.name = motion.name,
            .seconds = motion.seconds,
            .groundSpeed = motion.groundSpeed,
            .tracks = tracksOf(body.skeleton, frames, motion.seconds)};
}

} // namespace

std::vector<BoneTrack> tracksOf(const Skeleton& skeleton, const std::vector<Pose>& frames, float seconds) {
    std::vector<BoneTrack> tracks;
    for (std::size_t bone = 0; bone < skeleton.bones.size(); ++bone) {
        const Transform& rest = skeleton.bones[bone].rest;
        BoneTrack track{.bone = static_cast<int>(bone),
                        .position = keysOf(frames, seconds, bone, rest, &Transform::position),
                        .rotation = keysOf(frames, seconds, bone, rest, &Transform::rotation),
                        .scale = keysOf(frames, seconds, bone, rest, &Transform::scale)};
        if (!track.position.times.empty() || !track.rotation.times.empty() || !track.scale.times.empty()) {
            tracks.push_back(std::move(track));
        }
    }
    return tracks;
}

std::vector<Clip> buildClips(const Body& body) {
    std::vector<Clip> clips;
    for (const auto& motions : {actionMotions(body), gaitMotions(body)}) {
        for (const Motion& motion : motions) {
            clips.push_back(clipOf(body, motion));
        }
    }
    return clips;
}

float wave(float turns) {
    return std::sin(2 * std::numbers::pi_v<float> * turns);
}

float during(float phase, float from, float to, float edge) {
    return glm::smoothstep(from, from + edge, phase) * (1 - glm::smoothstep(to - edge, to, phase));
}

float pulse(float phase, float from, float to) {
    return during(phase, from, to, (to - from) / 2);
}

} // namespace kke::creature
