#include "assets/import/Clips.h"

#include "assets/import/ScaleCompensation.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace kke::import {
namespace {

constexpr float kSamplesPerSecond = 60;
constexpr int kMaxSamplesBetweenKeys = 32;
constexpr float kStepSeconds = 1e-4f; ///< How long a step takes once it is a straight line.

int samplesBetween(float from, float to) {
    const float wanted = std::round((to - from) * kSamplesPerSecond);
    return wanted > 1 ? static_cast<int>(std::min<float>(wanted, kMaxSamplesBetweenKeys)) : 1;
}

Vec3 tidy(Vec3 value) {
    return value;
}

Quat tidy(Quat value) {
    return glm::normalize(value);
}

bool isFinite(Vec3 value) {
    return std::isfinite(value.x + value.y + value.z);
}

bool isFinite(Quat value) {
    return std::isfinite(value.x + value.y + value.z + value.w);
}

/// A key that is out of order or is no number is dropped.
template <class T>
void push(Keyframes<T>& keys, float time, T value) {
    if (std::isfinite(time) && isFinite(value) && (keys.times.empty() || time > keys.times.back())) {
        keys.times.push_back(time);
        keys.values.push_back(tidy(value));
    }
}

/// A spline arrives as three keys for each time: the tangent in, the value, the tangent out.
template <class T, class Key>
Keyframes<T> readSpline(std::span<const Key> source, double ticksPerSecond) {
    Keyframes<T> keys;
    for (std::size_t i = 1; i < source.size(); i += 3) {
        const auto from = static_cast<float>(source[i].mTime / ticksPerSecond);
        push(keys, from, convert(source[i].mValue));
        if (i + 3 >= source.size()) {
            break;
        }
        const auto to = static_cast<float>(source[i + 3].mTime / ticksPerSecond);
        const int samples = samplesBetween(from, to);
        for (int sample = 1; sample < samples; ++sample) {
            const float t = static_cast<float>(sample) / static_cast<float>(samples);
            const float u = 1 - t;
            push(keys, from + t * (to - from),
                 convert(source[i].mValue) * (u * u * (1 + 2 * t)) +
                     convert(source[i + 1].mValue) * (u * u * t * (to - from)) -
                     convert(source[i + 2].mValue) * (u * t * t * (to - from)) +
                     convert(source[i + 3].mValue) * (t * t * (1 + 2 * u)));
        }
    }
    return keys;
}

template <class T, class Key>
Keyframes<T> readKeys(const Key* first, unsigned count, double ticksPerSecond) {
    const std::span source(first, count);
    if (count > 0 && count % 3 == 0 && source[0].mInterpolation == aiAnimInterpolation_Cubic_Spline) {
        return readSpline<T>(source, ticksPerSecond);
    }
    Keyframes<T> keys;
    for (std::size_t i = 0; i < source.size(); ++i) {
        const auto time = static_cast<float>(source[i].mTime / ticksPerSecond);
        if (i > 0 && source[i - 1].mInterpolation == aiAnimInterpolation_Step) {
            push(keys, std::min(time - kStepSeconds, std::nextafter(time, 0.0f)), convert(source[i - 1].mValue));
        }
        push(keys, time, convert(source[i].mValue));
    }
    return keys;
}

BoneTrack readTrack(const aiNodeAnim& channel, double ticksPerSecond) {
    return {.position = readKeys<Vec3>(channel.mPositionKeys, channel.mNumPositionKeys, ticksPerSecond),
            .rotation = readKeys<Quat>(channel.mRotationKeys, channel.mNumRotationKeys, ticksPerSecond),
            .scale = readKeys<Vec3>(channel.mScalingKeys, channel.mNumScalingKeys, ticksPerSecond)};
}

/// Every key's time, and more between them: a turn about a pivot is an arc, which straight lines must follow.
std::vector<float> sampleTimes(const std::vector<BoneTrack>& tracks) {
    std::set<float> keyed;
    for (const BoneTrack& track : tracks) {
        for (const std::vector<float>* times : {&track.position.times, &track.rotation.times, &track.scale.times}) {
            keyed.insert(times->begin(), times->end());
        }
    }
    std::vector<float> times;
    for (const float to : keyed) {
        const float from = times.empty() ? to : times.back();
        const int samples = (samplesBetween(from, to) + 1) / 2;
        for (int sample = 1; sample < samples; ++sample) {
            times.push_back(from + (to - from) * static_cast<float>(sample) / static_cast<float>(samples));
        }
        times.push_back(to);
    }
    return times;
}

/// One track that moves a bone as `links`, whose bones count along `chain`, move the whole chain.
BoneTrack foldChain(const std::vector<const aiNode*>& chain, const Clip& links, float scale) {
    Pose pose;
    for (const aiNode* link : chain) {
        pose.push_back(Transform::fromMatrix(convert(link->mTransformation)));
    }
    BoneTrack track;
    for (const float time : sampleTimes(links.tracks)) {
        sampleClip(links, time, pose);
        Mat4 local{Mat3(scale)};
        for (const Transform& link : pose) {
            local *= link.matrix();
        }
        const Transform folded = Transform::fromMatrix(local);
        push(track.position, time, folded.position);
        push(track.rotation, time, folded.rotation);
        push(track.scale, time, folded.scale);
    }
    return track;
}

/// Exporters key every bone on every frame. What never changes needs one key.
template <class T>
void dropRepeats(Keyframes<T>& keys) {
    if (keys.values.size() > 1 &&
        std::ranges::all_of(keys.values, [&](const T& value) { return glm::length(value - keys.values[0]) < 1e-6f; })) {
        keys = {{keys.times[0]}, {keys.values[0]}};
    }
}

Clip readClip(const aiAnimation& animation, const NodeTree& tree) {
    const double ticksPerSecond = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25;
    std::map<const aiNode*, const aiNodeAnim*> channels;
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        if (const auto node = tree.nodeByName.find(convert(channel->mNodeName)); node != tree.nodeByName.end()) {
            channels[node->second] = channel;
        }
    }

    Clip clip{.seconds = static_cast<float>(std::max(animation.mDuration, 0.0) / ticksPerSecond)};
    for (std::size_t bone = 0; bone < tree.nodes.size(); ++bone) {
        const std::vector<const aiNode*>& chain = tree.nodes[bone].chain;
        Clip links{.seconds = clip.seconds};
        for (std::size_t link = 0; link < chain.size(); ++link) {
            if (const auto channel = channels.find(chain[link]); channel != channels.end()) {
                links.tracks.push_back(readTrack(*channel->second, ticksPerSecond));
                links.tracks.back().bone = static_cast<int>(link);
            }
        }
        if (links.tracks.empty()) {
            continue;
        }
        const float scale = bone == 0 ? tree.metresPerUnit : 1;
        BoneTrack track = chain.size() == 1 && scale == 1 ? std::move(links.tracks[0]) : foldChain(chain, links, scale);
        track.bone = static_cast<int>(bone);
        clip.tracks.push_back(std::move(track));
    }
    compensateScale(tree, clip);
    for (BoneTrack& track : clip.tracks) {
        dropRepeats(track.position);
        dropRepeats(track.rotation);
        dropRepeats(track.scale);
    }
    return clip;
}

} // namespace

Result<std::vector<Clip>> readClips(const Source& source, const NodeTree& tree) {
    std::vector<Clip> clips;
    std::set<std::string> names;
    for (const aiAnimation* animation : std::span(source.scene.mAnimations, source.scene.mNumAnimations)) {
        Clip clip = readClip(*animation, tree);
        const std::string_view whole = convert(animation->mName);
        if (!std::isfinite(clip.seconds)) {
            return fail("{}: the clip \"{}\" has no finite length", source.path.string(), whole);
        }
        // Blender writes "Armature|Walk".
        const std::string_view own = whole.substr(whole.rfind('|') + 1);
        const std::string base(own.empty() ? "clip" : own);
        clip.name = base;
        for (int copy = 2; !names.insert(clip.name).second; ++copy) {
            clip.name = formatText("{} {}", base, copy);
        }
        clips.push_back(std::move(clip));
    }
    return clips;
}

} // namespace kke::import
