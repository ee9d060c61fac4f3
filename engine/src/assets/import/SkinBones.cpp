#include <kke/assets/Import.h>

#include <set>

namespace kke {

std::size_t skinBoneCount(const Model& model) {
    std::vector<bool> rigid(model.joints.size());
    std::vector<bool> bending(model.joints.size());
    for (const MeshPart& part : model.skin.empty() ? std::span<const MeshPart>() : model.parts) {
        for (const std::uint32_t index : std::span(model.indices).subspan(part.firstIndex, part.indexCount)) {
            (part.skinned ? bending : rigid)[model.skin[index].joints[0]] = true;
        }
    }
    std::set<int> bones;
    for (std::size_t joint = 0; joint < model.joints.size(); ++joint) {
        if (bending[joint] || !rigid[joint]) {
            bones.insert(model.joints[joint].bone);
        }
    }
    return bones.size();
}

} // namespace kke
