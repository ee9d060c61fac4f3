#include "assets/import/ScaleCompensation.h"

#include <algorithm>
#include <set>

namespace kke::import {
namespace {

bool isScaled(Vec3 scale) {
    return glm::distance(scale, Vec3(1)) > 1e-4f;
}

/// Never zero, so that it can be undone.
Vec3 invertible(Vec3 scale) {
    constexpr Vec3 kLeast(1e-6f);
    return glm::mix(scale, kLeast, glm::lessThan(glm::abs(scale), kLeast));
}

bool ignoresParentScale(const aiNode& node) {
    constexpr std::int32_t kInheritRrs = 2;
    std::int32_t inheritance = 0;
    return node.mMetaData != nullptr && node.mMetaData->Get("InheritType", inheritance) && inheritance == kInheritRrs;
}

bool aClipScales(const aiScene& scene, const std::vector<const aiNode*>& chain) {
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        for (const aiNodeAnim* channel : std::span(animation->mChannels, animation->mNumChannels)) {
            if (std::ranges::contains(chain, channel->mNodeName, &aiNode::mName) &&
                std::ranges::any_of(std::span(channel->mScalingKeys, channel->mNumScalingKeys),
                                    [](const aiVectorKey& key) { return isScaled(convert(key.mValue)); })) {
                return true;
            }
        }
    }
    return false;
}

BoneTrack& trackOf(Clip& clip, int bone) {
    const auto found = std::ranges::find(clip.tracks, bone, &BoneTrack::bone);
    return found != clip.tracks.end() ? *found : clip.tracks.emplace_back(bone);
}

} // namespace

int compensateScale(const Source& source, const aiNode& node, int parent, Mat4& local, NodeTree& tree) {
    if (source.format != Format::Fbx || parent <= 0 || !ignoresParentScale(node)) {
        return parent;
    }
    const Vec3 scale = invertible(tree.skeleton.bones[parent].rest.scale);
    if (!isScaled(scale) && !aClipScales(source.scene, tree.nodes[parent].chain)) {
        return parent;
    }
    const Transform undo{.scale = 1.0f / scale};
    local[3] *= Vec4(scale, 1);
    tree.skeleton.bones.push_back({formatText("{} unscale", convert(node.mName)), parent, undo});
    tree.nodes.push_back({.global = tree.nodes[parent].global * undo.matrix()});
    return static_cast<int>(tree.nodes.size()) - 1;
}

void compensateScale(const NodeTree& tree, Clip& clip) {
    for (int undo = 0; undo < static_cast<int>(tree.nodes.size()); ++undo) {
        if (!tree.nodes[undo].chain.empty()) {
            continue;
        }
        const int parent = tree.skeleton.bones[undo].parent;
        const int joint = undo + 1;
        const Keyframes<Vec3> scales = trackOf(clip, parent).scale;
        const Keyframes<Vec3> positions = trackOf(clip, joint).position;
        const Clip original{.seconds = clip.seconds,
                            .tracks = {{.bone = 0, .scale = scales}, {.bone = 1, .position = positions}}};
        Pose pose{tree.skeleton.bones[parent].rest, tree.skeleton.bones[joint].rest};
        pose[1].position /= invertible(pose[0].scale);

        std::set<float> times(scales.times.begin(), scales.times.end());
        times.insert(positions.times.begin(), positions.times.end());
        Keyframes<Vec3> undone{.times = {times.begin(), times.end()}};
        Keyframes<Vec3> moved = undone;
        for (const float time : times) {
            sampleClip(original, time, pose);
            undone.values.push_back(1.0f / invertible(pose[0].scale));
            moved.values.push_back(pose[1].position * invertible(pose[0].scale));
        }
        trackOf(clip, undo).scale = std::move(undone);
        trackOf(clip, joint).position = std::move(moved);
    }
}

} // namespace kke::import
