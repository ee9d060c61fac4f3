#include "assets/import/Meshes.h"

#include "assets/import/Materials.h"
#include "assets/import/Skin.h"

#include <glm/matrix.hpp>
#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kke::import {
namespace {

constexpr std::size_t kMaxTriangles = 10'000'000;
constexpr std::size_t kMaxJoints = 65'535;

/// Three vertices for each triangle, sharing none.
struct Corners {
    std::vector<Vertex> vertices;
    std::vector<SkinWeights> skin;
};

/// Unlike normalizeOr(), it copes with the tiny lengths of a model in millimetres.
Vec3 direction(Vec3 vector, Vec3 fallback) {
    const float length = glm::length(vector);
    return std::isnormal(length) ? vector / length : fallback;
}

/// Linear, one for each vertex; none when the mesh has none.
std::vector<Vec4> readColors(const Source& source, const aiMesh& mesh) {
    if (!mesh.HasVertexColors(0)) {
        return {};
    }
    const std::span stored(mesh.mColors[0], mesh.mNumVertices);
    // Assimp leaves alpha at 0 where a glTF file gives only red, green and blue.
    const bool hasAlpha = std::ranges::any_of(stored, [](const aiColor4D& color) { return color.a > 0; });
    std::vector<Vec4> colors;
    colors.reserve(stored.size());
    for (const aiColor4D& entry : stored) {
        const Vec4 color = glm::clamp(convert(entry), 0.0f, 1.0f);
        colors.push_back(source.format == Format::Gltf ? Vec4(Vec3(color), hasAlpha ? color.a : 1)
                                                       : Vec4(linearFromSrgb(color), 1));
    }
    return colors;
}

Corners readCorners(const Source& source, const aiMesh& mesh, const Mat4& toModel,
                    const std::vector<SkinWeights>& skin) {
    const UvMapping mapping = uvMappingOf(*source.scene.mMaterials[mesh.mMaterialIndex], source.format);
    const aiVector3D* uvs = mesh.mTextureCoords[mesh.HasTextureCoords(mapping.set) ? mapping.set : 0];
    const std::vector<Vec4> colors = readColors(source, mesh);
    const Mat3 normalMatrix = glm::transpose(glm::inverse(Mat3(toModel)));
    const bool mirrored = glm::determinant(Mat3(toModel)) < 0;

    Corners corners;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3) {
            continue; // A point or a line.
        }
        const std::array indices{face.mIndices[0], face.mIndices[mirrored ? 2 : 1], face.mIndices[mirrored ? 1 : 2]};
        const auto position = [&](unsigned index) { return transformPoint(toModel, convert(mesh.mVertices[index])); };
        const Vec3 first = position(indices[0]);
        const Vec3 flat = direction(glm::cross(position(indices[1]) - first, position(indices[2]) - first), kUp);
        for (const unsigned index : indices) {
            corners.vertices.push_back({
                .position = position(index),
                .normal = mesh.HasNormals() ? direction(normalMatrix * convert(mesh.mNormals[index]), flat) : flat,
                .uv = uvs != nullptr ? Vec2(mapping.matrix * Vec3(uvs[index].x, uvs[index].y, 1)) : Vec2(0),
                .color = colors.empty() ? Vec4(1) : colors[index],
            });
            if (!skin.empty()) {
                corners.skin.push_back(skin[index]);
            }
        }
    }
    return corners;
}

template <class T>
void appendRemapped(std::vector<T>& out, const std::vector<T>& corners, const std::vector<unsigned>& remap,
                    std::size_t distinct) {
    if (!corners.empty()) {
        out.resize(out.size() + distinct);
        meshopt_remapVertexBuffer(&out[out.size() - distinct], corners.data(), corners.size(), sizeof(T), remap.data());
    }
}

/// Assimp's own welding looks at no weights, so it would sew a jaw to the lip that it touches.
void appendWelded(const Corners& corners, Model& model) {
    const std::size_t count = corners.vertices.size();
    const std::array<meshopt_Stream, 2> streams{{{corners.vertices.data(), sizeof(Vertex), sizeof(Vertex)},
                                                 {corners.skin.data(), sizeof(SkinWeights), sizeof(SkinWeights)}}};
    std::vector<unsigned> remap(count);
    const std::size_t distinct = meshopt_generateVertexRemapMulti(remap.data(), nullptr, count, count, streams.data(),
                                                                  corners.skin.empty() ? 1 : 2);
    for (const unsigned index : remap) {
        model.indices.push_back(static_cast<std::uint32_t>(model.vertices.size() + index));
    }
    appendRemapped(model.vertices, corners.vertices, remap, distinct);
    appendRemapped(model.skin, corners.skin, remap, distinct);
}

} // namespace

Result<> readMeshes(const Source& source, const NodeTree& tree, Model& model) {
    const bool moves = !model.skeleton.bones.empty();
    for (int bone = 0; bone < static_cast<int>(tree.nodes.size()); ++bone) {
        if (tree.nodes[bone].chain.empty()) {
            continue;
        }
        const aiNode& node = *tree.nodes[bone].chain.back();
        Mat4 toModel = bindSpace(source, tree, bone);
        if (moves && !std::isnormal(glm::determinant(toModel))) {
            toModel = Mat4(1); // It rests at no size, for a clip to grow it.
        }
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh& mesh = *source.scene.mMeshes[index];
            if (model.triangleCount() + mesh.mNumFaces > kMaxTriangles) {
                return fail("{}: the model has more than {} triangles", source.path.string(), kMaxTriangles);
            }
            const auto skin = moves ? readWeights(mesh, tree, bone, toModel, model.joints) : std::vector<SkinWeights>();
            if (model.joints.size() > kMaxJoints) {
                return fail("{}: the model has more than {} joints", source.path.string(), kMaxJoints);
            }
            const Corners corners = readCorners(source, mesh, toModel, skin);
            if (corners.vertices.empty()) {
                continue;
            }
            model.parts.push_back({.name = std::string(convert(node.mName)),
                                   .firstIndex = static_cast<std::uint32_t>(model.indices.size()),
                                   .indexCount = static_cast<std::uint32_t>(corners.vertices.size()),
                                   .material = mesh.mMaterialIndex,
                                   .skinned = mesh.HasBones()});
            appendWelded(corners, model);
        }
    }
    return {};
}

} // namespace kke::import
