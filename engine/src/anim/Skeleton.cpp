#include <kke/anim/Skeleton.h>
#include <kke/core/Result.h>

#include <utility>

namespace kke {

std::optional<int> Skeleton::find(std::string_view name) const {
    for (std::size_t i = 0; i < bones.size(); ++i) {
        if (bones[i].name == name) {
            return static_cast<int>(i);
        }
    }
    return std::nullopt;
}

Pose Skeleton::restPose() const {
    Pose pose;
    pose.reserve(bones.size());
    for (const Bone& bone : bones) {
        pose.push_back(bone.rest);
    }
    return pose;
}

void boneMatrices(const Skeleton& skeleton, std::span<const Transform> pose, std::span<Mat4> out) {
    KKE_ASSERT(pose.size() == skeleton.bones.size() && out.size() == pose.size());
    for (std::size_t i = 0; i < pose.size(); ++i) {
        const int parent = skeleton.bones[i].parent;
        out[i] = parent < 0 ? pose[i].matrix() : out[parent] * pose[i].matrix();
    }
}

Mat4 boneMatrix(const Skeleton& skeleton, std::span<const Transform> pose, int bone, int top) {
    KKE_ASSERT(pose.size() == skeleton.bones.size() && std::cmp_less(bone, pose.size()));
    Mat4 matrix(1);
    for (; bone != top; bone = skeleton.bones[bone].parent) {
        KKE_ASSERT(bone >= 0);
        matrix = pose[bone].matrix() * matrix;
    }
    return matrix;
}

Vec3 bonePosition(const Skeleton& skeleton, std::span<const Transform> pose, int bone) {
    return boneMatrix(skeleton, pose, bone)[3];
}

} // namespace kke
