#include "assets/export/Sections.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

namespace kke::gltf {
namespace {

/// A part with only the vertices that it uses.
struct Piece {
    std::vector<Vertex> vertices;
    std::vector<SkinWeights> skin;
    std::vector<std::uint32_t> indices;
};

std::span<const std::uint32_t> indicesOf(const Model& model, const MeshPart& part) {
    return std::span(model.indices).subspan(part.firstIndex, part.indexCount);
}

/// glTF wants each joint once, and joint 0 wherever the weight is 0.
SkinWeights tidied(SkinWeights skin) {
    for (int slot = 3; slot >= 0; --slot) {
        const auto first = static_cast<int>(std::ranges::find(skin.joints, skin.joints[slot]) - skin.joints.begin());
        if (first < slot) {
            skin.weights[first] += std::exchange(skin.weights[slot], 0.0f);
        }
        skin.joints[slot] = skin.weights[slot] > 0 ? skin.joints[slot] : 0;
    }
    return skin;
}

Piece cutOut(const Model& model, const MeshPart& part, std::optional<std::size_t> rigidJoint) {
    const Mat4 matrix = rigidJoint ? model.joints[*rigidJoint].inverseBind : Mat4(1);
    const Mat3 normalMatrix = glm::transpose(glm::inverse(Mat3(matrix)));
    Piece piece;
    std::unordered_map<std::uint32_t, std::uint32_t> places;
    for (const std::uint32_t index : indicesOf(model, part)) {
        const auto [place, isNew] = places.try_emplace(index, static_cast<std::uint32_t>(places.size()));
        piece.indices.push_back(place->second);
        if (isNew) {
            Vertex& vertex = piece.vertices.emplace_back(model.vertices[index]);
            vertex.position = transformPoint(matrix, vertex.position);
            vertex.normal = glm::normalize(normalMatrix * normalizeOr(vertex.normal, kUp));
            vertex.color = glm::clamp(vertex.color, 0.0f, 1.0f);
            if (!rigidJoint && !model.skin.empty()) {
                piece.skin.push_back(tidied(model.skin[index]));
            }
        }
    }
    for (std::size_t i = 0; glm::determinant(Mat3(matrix)) < 0 && i + 2 < piece.indices.size(); i += 3) {
        std::swap(piece.indices[i + 1], piece.indices[i + 2]);
    }
    return piece;
}

template <class Owner, class Field>
std::vector<Field> column(const std::vector<Owner>& owners, Field Owner::* field) {
    std::vector<Field> fields(owners.size());
    std::ranges::transform(owners, fields.begin(), field);
    return fields;
}

Value addAttributes(GlbBuilder& file, const Piece& piece, bool textured) {
    Value attributes = Value::object();
    const auto add = [&](std::string_view name, const auto& items, Accessor accessor) {
        accessor.target = Target::Vertices;
        attributes.set(name, file.addAccessor(items, accessor));
    };
    const auto addIfUsed = [&](std::string_view name, auto field, std::string_view type, bool needed = false) {
        const auto differs = [&](const Vertex& vertex) { return vertex.*field != Vertex().*field; };
        if (needed || std::ranges::any_of(piece.vertices, differs)) {
            add(name, column(piece.vertices, field), {type});
        }
    };
    Bounds bounds;
    for (const Vertex& vertex : piece.vertices) {
        bounds.include(vertex.position);
    }
    add("POSITION", column(piece.vertices, &Vertex::position), {.type = "VEC3", .min = bounds.min, .max = bounds.max});
    add("NORMAL", column(piece.vertices, &Vertex::normal), {"VEC3"});
    addIfUsed("TEXCOORD_0", &Vertex::uv, "VEC2", textured);
    addIfUsed("COLOR_0", &Vertex::color, "VEC4");
    addIfUsed("_OCCLUSION", &Vertex::occlusion, "SCALAR");
    addIfUsed("_SWAY", &Vertex::sway, "SCALAR");
    if (!piece.skin.empty()) {
        add("JOINTS_0", column(piece.skin, &SkinWeights::joints),
            {.type = "VEC4", .component = Component::UnsignedShort});
        add("WEIGHTS_0", column(piece.skin, &SkinWeights::weights), {"VEC4"});
    }
    return attributes;
}

} // namespace

std::optional<std::size_t> rigidJointOf(const Model& model, const MeshPart& part) {
    if (part.skinned || model.skin.empty() || part.indexCount == 0) {
        return std::nullopt;
    }
    const std::uint16_t joint = model.skin[model.indices[part.firstIndex]].joints[0];
    const auto follows = [&](std::uint32_t index) {
        return model.skin[index].joints[0] == joint && model.skin[index].weights[0] == 1;
    };
    return std::ranges::all_of(indicesOf(model, part), follows) ? std::optional<std::size_t>(joint) : std::nullopt;
}

std::size_t addMesh(GlbBuilder& file, const Model& model, const MeshPart& part, std::optional<std::size_t> rigidJoint) {
    const Piece piece = cutOut(model, part, rigidJoint);
    const bool hasMaterial = part.material < model.materials.size();
    Value primitive = objectOf(
        {{"attributes", addAttributes(file, piece, hasMaterial && model.materials[part.material].texture != nullptr)},
         {"indices", file.addAccessor(piece.indices, {"SCALAR", Target::Indices, Component::UnsignedInt})}});
    if (hasMaterial) {
        primitive.set("material", part.material);
    }
    return file.add("meshes", objectOf({{"name", part.name}, {"primitives", listOf({&primitive, 1})}}));
}

} // namespace kke::gltf
