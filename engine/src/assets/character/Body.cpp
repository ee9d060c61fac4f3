// Changes a character's mesh: its parts, skin, size and detail.

#include <kke/assets/Character.h>

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <memory>
#include <utility>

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

/// Leaves only the vertices, materials and joints that the parts use.
void dropUnused(Model& model) {
    Model kept;
    Picker vertices(model.vertices, kept.vertices);
    Picker skin(model.skin, kept.skin);
    Picker materials(model.materials, kept.materials);
    for (MeshPart& part : model.parts) {
        const auto indices = std::span(model.indices).subspan(part.firstIndex, part.indexCount);
        part.firstIndex = static_cast<std::uint32_t>(kept.indices.size());
        part.material = materials.pick(part.material);
        for (const std::uint32_t index : indices) {
            kept.indices.push_back(vertices.pick(index));
            if (!model.skin.empty()) {
                skin.pick(index);
            }
        }
    }
    Picker joints(model.joints, kept.joints);
    for (SkinWeights& weights : kept.skin) {
        for (std::uint16_t& joint : weights.joints) {
            joint = static_cast<std::uint16_t>(joints.pick(joint));
        }
    }
    model.vertices = std::move(kept.vertices);
    model.indices = std::move(kept.indices);
    model.materials = std::move(kept.materials);
    model.joints = std::move(kept.joints);
    model.skin = std::move(kept.skin);
    model.bounds = measureBounds(model);
}

/// What simplifying must keep apart, beside the shape.
struct Attributes {
    Vec3 normal;
    Vec2 uv;
    Vec3 color;
    Vec3 pivot; ///< The mean of the vertex's joints, in model sizes. It changes along a straight limb, at the elbow.
};
constexpr std::array kAttributeWeights{0.1f, 0.1f, 0.1f, 1.0f, 1.0f, 0.5f, 0.5f, 0.5f, 1.0f, 1.0f, 1.0f};
static_assert(sizeof(Attributes) == sizeof(kAttributeWeights));

std::vector<Attributes> attributesOf(const Model& model) {
    const float size = std::max(glm::length(model.bounds.size()), 1e-6f);
    std::vector<Vec3> pivots(model.joints.size());
    std::ranges::transform(model.joints, pivots.begin(),
                           [&](const SkinJoint& joint) { return Vec3(glm::inverse(joint.inverseBind)[3]) / size; });
    std::vector<Attributes> attributes(model.vertices.size());
    for (std::size_t i = 0; i < attributes.size(); ++i) {
        const Vertex& vertex = model.vertices[i];
        Vec3 pivot(0);
        for (int k = 0; k < 4 && !model.skin.empty(); ++k) {
            pivot += pivots[model.skin[i].joints[k]] * model.skin[i].weights[k];
        }
        attributes[i] = {vertex.normal, vertex.uv, vertex.color, std::isfinite(glm::length(pivot)) ? pivot : Vec3(0)};
    }
    return attributes;
}

} // namespace

Result<Model> keepParts(const Model& model, std::string_view materialPrefix) {
    Model kept = model;
    std::erase_if(kept.parts, [&](const MeshPart& part) {
        return !model.materials[part.material].name.starts_with(materialPrefix);
    });
    if (kept.parts.empty()) {
        std::vector<std::string_view> names(model.materials.size());
        std::ranges::transform(model.materials, names.begin(), &Material::name);
        return fail("{}: no material's name starts with \"{}\"; it has: {}", model.name, materialPrefix,
                    joinWords(names));
    }
    dropUnused(kept);
    return kept;
}

Result<> setSkin(Model& model, const Path& picture) {
    const auto wears = [&](const std::shared_ptr<const Image>& texture) {
        return static_cast<std::size_t>(std::ranges::count(model.materials, texture, &Material::texture));
    };
    const auto old = model.materials.empty() || wears(nullptr) > 0 ? nullptr : model.materials.front().texture;
    if (old && wears(old) < model.materials.size()) {
        return fail("{}: it has several textures, and {} could replace any of them", model.name, picture.string());
    }
    auto image = loadImage(picture);
    KKE_TRY(image);
    const auto texture = std::make_shared<const Image>(std::move(*image));
    for (Material& material : model.materials) {
        if (material.texture == old) {
            material.texture = texture;
            material.color = Vec4(Vec3(1), material.color.a); // The exporter's grey would dim it.
        }
    }
    return {};
}

void scaleToHeight(Model& model, float height) {
    KKE_ASSERT(height > 0);
    const float factor = height / model.bounds.size().y;
    if (!std::isfinite(factor)) {
        return;
    }
    // Lengths change and no scale does, so clips and props fit as before.
    for (Vertex& vertex : model.vertices) {
        vertex.position *= factor;
    }
    for (Bone& bone : model.skeleton.bones) {
        bone.rest.position *= factor;
    }
    for (SkinJoint& joint : model.joints) {
        joint.inverseBind[3] *= Vec4(Vec3(factor), 1);
    }
    for (Clip& clip : model.clips) {
        clip.groundSpeed *= factor;
        for (BoneTrack& track : clip.tracks) {
            for (Vec3& position : track.position.values) {
                position *= factor;
            }
        }
    }
    model.bounds = measureBounds(model);
}

void simplifyModel(Model& model, float fraction) {
    constexpr float kMaxError = 0.05f; // Of the model's size.
    constexpr std::size_t kFewestTriangles = 4;
    if (!(fraction < 1) || model.indices.empty()) {
        return;
    }
    const std::vector<Attributes> attributes = attributesOf(model);
    for (MeshPart& part : model.parts) {
        const auto indices = std::span(model.indices).subspan(part.firstIndex, part.indexCount);
        const std::size_t had = indices.size() / 3;
        const auto wanted = static_cast<std::size_t>(static_cast<float>(had) * std::max(fraction, 0.0f));
        std::vector<std::uint32_t> fewer(indices.size());
        fewer.resize(meshopt_simplifyWithAttributes(
            fewer.data(), indices.data(), indices.size(), &model.vertices[0].position.x, model.vertices.size(),
            sizeof(Vertex), &attributes[0].normal.x, sizeof(Attributes), kAttributeWeights.data(),
            kAttributeWeights.size(), nullptr, 3 * std::min(std::max(wanted, kFewestTriangles), had), kMaxError,
            meshopt_SimplifyPermissive));
        if (!fewer.empty()) {
            meshopt_optimizeVertexCache(indices.data(), fewer.data(), fewer.size(), model.vertices.size());
            part.indexCount = static_cast<std::uint32_t>(fewer.size());
        }
    }
    dropUnused(model);
}

} // namespace kke
