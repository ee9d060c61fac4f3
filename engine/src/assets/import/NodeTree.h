#pragma once

#include "assets/import/Source.h"

#include <kke/anim/Skeleton.h>

#include <map>
#include <vector>

namespace kke::import {

/// The file's nodes as bones. Assimp spells out an FBX node's pivots as a chain of helper nodes above it; each such
/// chain is folded into the node here.
struct NodeTree {
    struct Node {
        std::vector<const aiNode*> chain; ///< Outermost first, ending with the node; none for a bone that we add.
        Mat4 global{1};                   ///< To model space, in metres.
    };

    Skeleton skeleton;       ///< Bone 0 carries the file's unit and up axis.
    std::vector<Node> nodes; ///< One for each bone.
    float metresPerUnit = 1;

    /// Assimp links by name, which glTF allows several nodes to share. A node with no mesh is then the likelier one.
    std::map<std::string_view, const aiNode*> nodeByName;
    std::map<const aiNode*, int> boneByNode;

    [[nodiscard]] static NodeTree read(const Source& source);

    /// 0 for a name that no node has.
    [[nodiscard]] int bone(std::string_view name) const;
};

} // namespace kke::import
