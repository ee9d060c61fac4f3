#include <kke/assets/Import.h>

#include <algorithm>
#include <limits>
#include <set>

namespace kke {
namespace {

constexpr std::uint32_t kNotCopied = std::numeric_limits<std::uint32_t>::max();

/// Copies the items that are asked for, each once, and says where they went.
template <class T>
class Picker {
public:
    Picker(const std::vector<T>& from, std::vector<T>& to)
        : m_from(from), m_to(to), m_places(from.size(), kNotCopied) {}

    std::uint32_t pick(std::uint32_t index) {
        if (m_places[index] == kNotCopied) {
            m_places[index] = static_cast<std::uint32_t>(m_to.size());
            m_to.push_back(m_from[index]);
        }
        return m_places[index];
    }

private:
    const std::vector<T>& m_from;
    std::vector<T>& m_to;
    std::vector<std::uint32_t> m_places;
};

} // namespace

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

Result<Model> keepParts(const Model& model, std::string_view materialPrefix) {
    Model kept{.name = model.name,
               .source = model.source,
               .missingTextures = model.missingTextures,
               .skeleton = model.skeleton,
               .clips = model.clips};
    Picker vertices(model.vertices, kept.vertices);
    Picker skin(model.skin, kept.skin);
    Picker materials(model.materials, kept.materials);
    for (const MeshPart& part : model.parts) {
        if (!model.materials[part.material].name.starts_with(materialPrefix)) {
            continue;
        }
        MeshPart& copy = kept.parts.emplace_back(part);
        copy.firstIndex = static_cast<std::uint32_t>(kept.indices.size());
        copy.material = materials.pick(part.material);
        for (const std::uint32_t index : std::span(model.indices).subspan(part.firstIndex, part.indexCount)) {
            kept.indices.push_back(vertices.pick(index));
            if (!model.skin.empty()) {
                skin.pick(index);
            }
        }
    }
    if (kept.parts.empty()) {
        std::vector<std::string_view> names;
        names.reserve(model.materials.size());
        for (const Material& material : model.materials) {
            names.push_back(material.name);
        }
        return fail("{}: no material's name starts with \"{}\"; it has: {}", model.name, materialPrefix,
                    joinWords(names));
    }

    Picker joints(model.joints, kept.joints);
    for (SkinWeights& weights : kept.skin) {
        for (std::uint16_t& joint : weights.joints) {
            joint = static_cast<std::uint16_t>(joints.pick(joint));
        }
    }
    kept.bounds = measureBounds(kept);
    return kept;
}

Result<> appendClip(Model& model, const Model& source, std::string name) {
    if (source.clips.empty()) {
        return fail("{}: the file has no clip", source.name);
    }
    // Exporters often put a pose of one frame before the real clip.
    const Clip& longest = *std::ranges::max_element(source.clips, {}, &Clip::seconds);
    Clip clip{.name = std::move(name), .seconds = longest.seconds, .groundSpeed = longest.groundSpeed};
    for (const BoneTrack& track : longest.tracks) {
        if (const auto bone = model.skeleton.find(source.skeleton.bones[track.bone].name)) {
            clip.tracks.push_back(track);
            clip.tracks.back().bone = *bone;
        }
    }
    if (clip.tracks.empty()) {
        return fail("{}: the clip \"{}\" moves no bone that {} has", source.name, longest.name, model.name);
    }
    std::erase_if(model.clips, [&](const Clip& old) { return old.name == clip.name; });
    model.clips.push_back(std::move(clip));
    return {};
}

} // namespace kke
