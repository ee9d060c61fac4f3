#include "assets/import/Skin.h"

#include <algorithm>
#include <cmath>

namespace kke::import {
namespace {

bool nearlyEqual(const Mat4& a, const Mat4& b) {
    for (int column = 0; column < 4; ++column) {
        if (glm::length(a[column] - b[column]) > 1e-5f * glm::length(a[column])) {
            return false;
        }
    }
    return true;
}

std::uint16_t jointIndex(std::vector<SkinJoint>& joints, const SkinJoint& wanted) {
    const auto found = std::ranges::find_if(joints, [&](const SkinJoint& joint) {
        return joint.bone == wanted.bone && nearlyEqual(joint.inverseBind, wanted.inverseBind);
    });
    const auto index = static_cast<std::uint16_t>(found - joints.begin());
    if (found == joints.end()) {
        joints.push_back(wanted);
    }
    return index;
}

/// Keeps the weights sorted, strongest first.
void addWeight(SkinWeights& skin, std::uint16_t joint, float weight) {
    for (int slot = 0; slot < 4; ++slot) {
        if (weight > skin.weights[slot]) {
            std::swap(weight, skin.weights[slot]);
            std::swap(joint, skin.joints[slot]);
        }
    }
}

} // namespace

Mat4 bindSpace(const Source& source, const NodeTree& tree, int bone) {
    // A skin ignores its own node. The bone nearest the root is the one least likely to have left the bind pose.
    Mat4 space = tree.nodes[bone].global;
    auto topmost = static_cast<int>(tree.nodes.size());
    const aiNode& node = *tree.nodes[bone].chain.back();
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *source.scene.mMeshes[index];
        for (const aiBone* influence : std::span(mesh.mBones, mesh.mNumBones)) {
            if (const int candidate = tree.bone(convert(influence->mName)); candidate < topmost) {
                topmost = candidate;
                space = tree.nodes[candidate].global * convert(influence->mOffsetMatrix);
            }
        }
    }
    return space;
}

std::vector<SkinWeights> readWeights(const aiMesh& mesh, const NodeTree& tree, int bone, const Mat4& toModel,
                                     std::vector<SkinJoint>& joints) {
    const Mat4 toMesh = glm::inverse(toModel);
    std::vector<SkinWeights> skin(mesh.mNumVertices, {.weights = Vec4(0)});
    for (const aiBone* influence : std::span(mesh.mBones, mesh.mNumBones)) {
        const std::uint16_t joint =
            jointIndex(joints, {tree.bone(convert(influence->mName)), convert(influence->mOffsetMatrix) * toMesh});
        for (const aiVertexWeight& weight : std::span(influence->mWeights, influence->mNumWeights)) {
            if (weight.mVertexId < skin.size() && std::isfinite(weight.mWeight)) {
                addWeight(skin[weight.mVertexId], joint, weight.mWeight);
            }
        }
    }

    std::optional<std::uint16_t> ownJoint;
    for (SkinWeights& vertex : skin) {
        if (vertex.weights[0] > 0) {
            vertex.weights /= glm::dot(vertex.weights, Vec4(1));
            continue;
        }
        if (!ownJoint) {
            ownJoint = jointIndex(joints, {bone, toMesh});
        }
        vertex = {.joints = {*ownJoint}};
    }
    return skin;
}

} // namespace kke::import
