// Assimp can write glTF too, but it would need a whole aiScene built first, which is more code than the format is.

#include "assets/export/Sections.h"

#include <kke/assets/Export.h>

#include <algorithm>
#include <set>
#include <vector>

namespace kke {
namespace {

using namespace gltf;

/// The file's nodes, kept until each knows its children.
class NodeTree {
public:
    /// Bone N becomes node N. A skin needs a common root, so several roots get one.
    explicit NodeTree(const Skeleton& skeleton) {
        for (const Bone& bone : skeleton.bones) {
            const Quat turn = glm::normalize(bone.rest.rotation);
            add(objectOf({{"name", uniqueName(bone.name)},
                          {"translation", bone.rest.position},
                          {"rotation", numbersOf({turn.x, turn.y, turn.z, turn.w})},
                          {"scale", bone.rest.scale}}),
                bone.parent < 0 ? std::nullopt : std::optional<std::size_t>(bone.parent));
        }
        if (m_roots.size() > 1) {
            std::vector<Value> roots = std::exchange(m_roots, {});
            const std::size_t common = add(objectOf({{"name", uniqueName("Skeleton")}}), std::nullopt);
            m_nodes[common].children = std::move(roots);
        }
    }

    std::size_t add(Value entry, std::optional<std::size_t> parent) {
        (parent ? m_nodes[*parent].children : m_roots).emplace_back(m_nodes.size());
        m_nodes.push_back({std::move(entry)});
        return m_nodes.size() - 1;
    }

    /// Many programs bind skins and clips by name.
    std::string uniqueName(const std::string& wanted) {
        const std::string base = wanted.empty() ? "node" : wanted;
        std::string name = base;
        for (int copy = 2; !m_names.insert(name).second; ++copy) {
            name = formatText("{}.{}", base, copy);
        }
        return name;
    }

    void write(GlbBuilder& file, const std::string& sceneName) {
        for (auto& [entry, children] : m_nodes) {
            if (!children.empty()) {
                entry.set("children", listOf(children));
            }
            file.add("nodes", std::move(entry));
        }
        file.add("scenes", objectOf({{"name", sceneName}, {"nodes", listOf(m_roots)}}));
    }

private:
    struct Node {
        Value entry;
        std::vector<Value> children;
    };

    std::vector<Node> m_nodes;
    std::vector<Value> m_roots;
    std::set<std::string> m_names;
};

/// A skin may list a node only once, so a bone's second joint gets a node of its own that follows the bone.
void addSkin(GlbBuilder& file, NodeTree& nodes, const Model& model) {
    std::set<int> listed;
    Value joints = Value::list();
    std::vector<Mat4> inverseBinds;
    for (const SkinJoint& joint : model.joints) {
        if (listed.insert(joint.bone).second) {
            joints.push(joint.bone);
        } else {
            const std::string name = nodes.uniqueName(model.skeleton.bones[joint.bone].name);
            joints.push(nodes.add(objectOf({{"name", name}}), joint.bone));
        }
        inverseBinds.push_back(joint.inverseBind);
    }
    file.add("skins",
             objectOf({{"joints", joints}, {"inverseBindMatrices", file.addAccessor(inverseBinds, {"MAT4"})}}));
}

Result<std::string> encode(const Model& model) {
    const bool hasBones = !model.skeleton.bones.empty();
    if (!hasBones && std::ranges::all_of(model.parts, [](const MeshPart& part) { return part.indexCount == 0; })) {
        return fail("the model has no triangles and no bones");
    }
    GlbBuilder file;
    KKE_TRY(addMaterials(file, model));
    NodeTree nodes(model.skeleton);
    bool needsSkin = false;
    for (const MeshPart& part : model.parts) {
        if (part.indexCount == 0) {
            continue;
        }
        const auto joint = rigidJointOf(model, part);
        Value node = objectOf({{"name", nodes.uniqueName(part.name)}, {"mesh", addMesh(file, model, part, joint)}});
        if (!joint && !model.skin.empty()) {
            node.set("skin", 0);
            needsSkin = true;
        }
        nodes.add(std::move(node), joint ? std::optional<std::size_t>(model.joints[*joint].bone) : std::nullopt);
    }
    if (needsSkin) {
        addSkin(file, nodes, model);
    }
    for (const Clip& clip : std::span(model.clips).first(hasBones ? model.clips.size() : 0)) {
        addClip(file, model, clip);
    }
    nodes.write(file, model.name);
    return file.finish();
}

} // namespace

Result<> exportGlb(const Model& model, const Path& path) {
    const auto bytes = encode(model);
    if (!bytes) {
        return fail("{}: {}", path.string(), bytes.error().message);
    }
    return writeFile(path, *bytes);
}

} // namespace kke
