#include <kke/anim/Blend.h>
#include <kke/core/Result.h>

namespace kke {

Quat blendRotations(Quat from, Quat to, float fraction) {
    const float toWeight = glm::dot(from, to) < 0 ? -fraction : fraction;
    return glm::normalize(from * (1 - fraction) + to * toWeight);
}

Transform blendTransforms(const Transform& from, const Transform& to, float fraction) {
    return {.position = glm::mix(from.position, to.position, fraction),
            .rotation = blendRotations(from.rotation, to.rotation, fraction),
            .scale = glm::mix(from.scale, to.scale, fraction)};
}

void blendPoses(std::span<Transform> pose, std::span<const Transform> target, float fraction,
                std::span<const float> mask) {
    KKE_ASSERT(target.size() == pose.size() && (mask.empty() || mask.size() == pose.size()));
    for (std::size_t i = 0; i < pose.size(); ++i) {
        const float share = mask.empty() ? fraction : fraction * mask[i];
        if (share > 0) {
            pose[i] = blendTransforms(pose[i], target[i], share);
        }
    }
}

std::vector<float> maskFromBone(const Skeleton& skeleton, int bone) {
    KKE_ASSERT(bone >= 0 && static_cast<std::size_t>(bone) < skeleton.bones.size());
    std::vector<float> mask(skeleton.bones.size(), 0);
    mask[bone] = 1;
    for (auto i = static_cast<std::size_t>(bone) + 1; i < mask.size(); ++i) {
        const int parent = skeleton.bones[i].parent;
        mask[i] = parent < 0 ? 0 : mask[parent];
    }
    return mask;
}

} // namespace kke
