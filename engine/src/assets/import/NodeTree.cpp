#include "assets/import/NodeTree.h"

#include "assets/import/ScaleCompensation.h"

#include <cmath>
#include <ranges>
#include <utility>

namespace kke::import {
namespace {

bool isPivotHelper(const aiNode& node) {
    return node.mParent != nullptr && node.mNumMeshes == 0 && convert(node.mName).contains("$AssimpFbx$");
}

/// The up axis needs no such care: Assimp has turned the root already, whatever the metadata goes on saying.
float unitOf(const Source& source) {
    if (source.format != Format::Fbx) {
        return 1;
    }
    float centimetres = 1;
    if (const aiMetadata* data = source.scene.mMetaData; data != nullptr) {
        data->Get("UnitScaleFactor", centimetres);
    }
    return std::isfinite(centimetres) && centimetres > 0 ? centimetres / 100 : 0.01f;
}

} // namespace

NodeTree NodeTree::read(const Source& source) {
    struct Pending {
        const aiNode* node;
        int parent;
        std::vector<const aiNode*> chain;
    };

    NodeTree tree;
    tree.metresPerUnit = unitOf(source);
    std::vector<Pending> stack{{source.scene.mRootNode, -1, {}}};
    while (!stack.empty()) {
        auto [node, parent, chain] = std::move(stack.back());
        stack.pop_back();
        const aiNode*& named = tree.nodeByName[convert(node->mName)];
        if (named == nullptr || (named->mNumMeshes > 0 && node->mNumMeshes == 0)) {
            named = node;
        }

        chain.push_back(node);
        if (!isPivotHelper(*node)) {
            Mat4 local = parent < 0 ? Mat4(Mat3(tree.metresPerUnit)) : Mat4(1);
            for (const aiNode* link : chain) {
                local *= convert(link->mTransformation);
            }
            parent = compensateScale(source, *node, parent, local, tree);
            const Mat4 global = parent < 0 ? local : tree.nodes[parent].global * local;
            tree.skeleton.bones.push_back({std::string(convert(node->mName)), parent, Transform::fromMatrix(local)});
            parent = static_cast<int>(tree.nodes.size());
            tree.boneByNode[node] = parent;
            tree.nodes.push_back({std::exchange(chain, {}), global});
        }
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren) | std::views::reverse) {
            stack.push_back({child, parent, chain});
        }
    }
    return tree;
}

int NodeTree::bone(std::string_view name) const {
    const auto node = nodeByName.find(name);
    const auto found = node == nodeByName.end() ? boneByNode.end() : boneByNode.find(node->second);
    return found == boneByNode.end() ? 0 : found->second;
}

} // namespace kke::import
