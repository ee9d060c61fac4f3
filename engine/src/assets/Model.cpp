#include <kke/assets/Model.h>

namespace kke {

std::vector<Mat4> skinMatrices(const Model& model, std::span<const Transform> pose) {
    Pose rest;
    if (pose.empty()) {
        rest = model.skeleton.restPose();
        pose = rest;
    }
    std::vector<Mat4> bones(model.skeleton.bones.size());
    boneMatrices(model.skeleton, pose, bones);

    std::vector<Mat4> matrices;
    matrices.reserve(model.joints.size());
    for (const SkinJoint& joint : model.joints) {
        matrices.push_back(bones[joint.bone] * joint.inverseBind);
    }
    return matrices;
}

std::vector<Vec3> posedPositions(const Model& model, std::span<const Transform> pose) {
    std::vector<Vec3> positions;
    positions.reserve(model.vertices.size());
    for (const Vertex& vertex : model.vertices) {
        positions.push_back(vertex.position);
    }
    if (model.skin.empty()) {
        return positions;
    }

    KKE_ASSERT(model.skin.size() == positions.size());
    const std::vector<Mat4> matrices = skinMatrices(model, pose);
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const SkinWeights& skin = model.skin[i];
        Vec3 posed(0);
        for (int k = 0; k < 4; ++k) {
            posed += skin.weights[k] * transformPoint(matrices[skin.joints[k]], positions[i]);
        }
        positions[i] = posed;
    }
    return positions;
}

Bounds measureBounds(const Model& model) {
    Bounds bounds;
    for (const Vec3 position : posedPositions(model)) {
        bounds.include(position);
    }
    return bounds;
}

} // namespace kke
