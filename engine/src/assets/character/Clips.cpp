// Takes clips from other files.

#include <kke/anim/Humanoid.h>
#include <kke/anim/Retarget.h>
#include <kke/assets/Character.h>

#include <algorithm>
#include <utility>

namespace kke {
namespace {

/// How the bones of a source relate to a model's bones of the same names.
struct Match {
    std::vector<int> bones; ///< For each of the source's: the model's, or -1.
    float keyScale = 1;     ///< From the source's position keys to the model's.
    float size = 1;         ///< The same in model space, which differs when a parent is scaled.
};

float medianOr(std::vector<float> values, float fallback) {
    std::ranges::sort(values);
    return values.empty() ? fallback : values[values.size() / 2];
}

float offsetInModelSpace(const Skeleton& skeleton, int bone) {
    Vec3 offset = skeleton.bones[bone].rest.position;
    for (int up = skeleton.bones[bone].parent; up >= 0; up = skeleton.bones[up].parent) {
        offset = Mat3(skeleton.bones[up].rest.matrix()) * offset;
    }
    return glm::length(offset);
}

Match matchBones(const Skeleton& source, const Skeleton& target) {
    Match match;
    std::vector<float> keyScales;
    std::vector<float> sizes;
    for (int from = 0; std::cmp_less(from, source.bones.size()); ++from) {
        const int to = match.bones.emplace_back(target.find(source.bones[from].name).value_or(-1));
        const int parent = source.bones[from].parent;
        if (to < 0 || parent < 0 || match.bones[parent] != target.bones[to].parent) {
            continue;
        }
        const float had = offsetInModelSpace(source, from);
        const float has = offsetInModelSpace(target, to);
        if (had > 1e-5f && has > 1e-5f) {
            keyScales.push_back(glm::length(target.bones[to].rest.position) /
                                glm::length(source.bones[from].rest.position));
            sizes.push_back(has / had);
        }
    }
    match.keyScale = medianOr(std::move(keyScales), 1);
    match.size = medianOr(std::move(sizes), 1);
    return match;
}

/// Whether keys mean the same to both: every joint lies in the same place in its parent. The pose may differ.
bool isSameRig(const Skeleton& source, const Humanoid& body, const Skeleton& target, const Match& match) {
    for (const int end : {body.head, body.arms[0].hand, body.arms[1].hand, body.legs[0].foot, body.legs[1].foot}) {
        for (int bone = end; source.bones[bone].parent >= 0; bone = source.bones[bone].parent) {
            if (match.bones[bone] < 0) {
                return false;
            }
            const Bone& from = source.bones[bone];
            const Bone& to = target.bones[match.bones[bone]];
            const float gap = glm::distance(from.rest.position * match.keyScale, to.rest.position);
            if (to.parent < 0 || to.parent != match.bones[from.parent] ||
                (bone > body.hips && gap > 0.01f * glm::length(to.rest.position))) {
                return false;
            }
        }
    }
    return true;
}

/// A clip leaves out what rests, so it needs its own file's rest to look the same on a skeleton that rests otherwise.
Clip withRestKeyed(Clip clip, const Skeleton& skeleton, const Skeleton& other, std::span<const int> otherBones) {
    const auto fill = []<class T>(Keyframes<T>& keys, T value) {
        if (keys.times.empty()) {
            keys = {{0}, {value}};
        }
    };
    for (int bone = 0; std::cmp_less(bone, skeleton.bones.size()); ++bone) {
        const Transform& rest = skeleton.bones[bone].rest;
        if (otherBones[bone] < 0 || rest.matrix() == other.bones[otherBones[bone]].rest.matrix()) {
            continue;
        }
        const auto found = std::ranges::find(clip.tracks, bone, &BoneTrack::bone);
        BoneTrack& track = found != clip.tracks.end() ? *found : clip.tracks.emplace_back(bone);
        fill(track.position, rest.position);
        fill(track.rotation, rest.rotation);
        fill(track.scale, rest.scale);
    }
    return clip;
}

Clip copyByName(Clip clip, const Match& match) {
    std::erase_if(clip.tracks, [&](const BoneTrack& track) { return match.bones[track.bone] < 0; });
    for (BoneTrack& track : clip.tracks) {
        track.bone = match.bones[track.bone];
        for (Vec3& position : track.position.values) {
            position *= match.keyScale;
        }
    }
    clip.groundSpeed *= match.size;
    return clip;
}

/// A file of clips alone often rests in the middle of one, and holds the pose that they were made from as another.
Result<Clip> retargetFrom(const Model& source, const Clip& clip, const Skeleton& target) {
    const auto stance = std::ranges::find_if(source.clips, [](const Clip& other) {
        return other.seconds < 0.2f && lowerCase(other.name).ends_with("pose");
    });
    if (!source.vertices.empty() || stance == source.clips.end()) {
        return retargetClip(clip, source.skeleton, target);
    }
    Pose pose = source.skeleton.restPose();
    sampleClip(*stance, 0, pose);
    Skeleton standing = source.skeleton;
    std::vector<int> same;
    for (int bone = 0; std::cmp_less(bone, pose.size()); ++bone) {
        standing.bones[bone].rest = pose[bone];
        same.push_back(bone);
    }
    return retargetClip(withRestKeyed(clip, source.skeleton, standing, same), standing, target);
}

Result<Clip> fitClip(const Model& model, const Model& source, const Clip& clip) {
    const Match match = matchBones(source.skeleton, model.skeleton);
    const auto from = findHumanoid(source.skeleton, source.name);
    const auto to = findHumanoid(model.skeleton, model.name);
    if (from && to) {
        if (!isSameRig(source.skeleton, *from, model.skeleton, match)) {
            return retargetFrom(source, clip, model.skeleton);
        }
        return copyByName(withRestKeyed(clip, source.skeleton, model.skeleton, match.bones), match);
    }
    Clip copy = copyByName(clip, match);
    // A bone or two in common, such as "root", do not make a person's clip fit a dog.
    if (from.has_value() != to.has_value() && copy.tracks.size() * 2 < clip.tracks.size()) {
        return fail("{}: the clip \"{}\" is for other bones than those of {}, and cannot be retargeted: {}",
                    source.name, clip.name, model.name, (from ? to : from).error().message);
    }
    if (copy.tracks.empty()) {
        return fail("{}: the clip \"{}\" moves no bone that {} has", source.name, clip.name, model.name);
    }
    return copy;
}

Result<const Clip*> pickClip(const Model& source, std::string_view name) {
    if (source.clips.empty()) {
        return fail("{}: the file has no clip", source.name);
    }
    if (name.empty()) {
        // Exporters often put a pose of one frame before the real clip.
        return &*std::ranges::max_element(source.clips, {}, &Clip::seconds);
    }
    std::vector<std::string_view> names;
    for (const Clip& clip : source.clips) {
        const std::string_view whole = names.emplace_back(clip.name);
        if (equalIgnoringCase(whole, name) || equalIgnoringCase(whole.substr(whole.rfind('|') + 1), name)) {
            return &clip;
        }
    }
    return fail("{}: there is no clip \"{}\". It has: {}", source.name, name, joinWords(names));
}

void store(Model& model, Clip clip) {
    const auto old = std::ranges::find(model.clips, clip.name, &Clip::name);
    (old != model.clips.end() ? *old : model.clips.emplace_back()) = std::move(clip);
}

} // namespace

Result<> appendClip(Model& model, const Model& source, std::string name, std::string_view clip) {
    const auto picked = pickClip(source, clip);
    KKE_TRY(picked);
    auto fitted = fitClip(model, source, **picked);
    KKE_TRY(fitted);
    fitted->name = std::move(name);
    store(model, std::move(*fitted));
    return {};
}

Result<> appendClips(Model& model, const Model& source) {
    KKE_TRY(pickClip(source, {}));
    std::vector<Clip> clips;
    for (const Clip& clip : source.clips) {
        auto fitted = fitClip(model, source, clip);
        KKE_TRY(fitted);
        clips.push_back(std::move(*fitted));
    }
    for (Clip& clip : clips) {
        store(model, std::move(clip));
    }
    return {};
}

} // namespace kke
