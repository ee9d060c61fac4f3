#pragma once

// What is drawn. An AssetCatalog gives models by name; to build one in code, fill it in and share it.
//
//     model.bounds = measureBounds(model);
//     const ModelRef shared = std::make_shared<const Model>(std::move(model));

#include <kke/anim/Clip.h>
#include <kke/anim/Skeleton.h>
#include <kke/assets/Image.h>
#include <kke/core/Files.h>
#include <kke/core/Math.h>

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace kke {

struct Vertex {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
    Vec2 uv{0};          ///< (0, 0) is the texture's top left.
    Vec4 color{1};       ///< Linear, with alpha; multiplies the material's.
    float occlusion = 1; ///< 0..1: how much of the sky reaches it.
    float sway = 0;      ///< m, 0..1: how far a fresh breeze moves it.
};

/// The joints that move a vertex. The weights add up to 1.
struct SkinWeights {
    std::array<std::uint16_t, 4> joints{};
    Vec4 weights{1, 0, 0, 0};
};

/// A bone as the vertices see it. One bone is several joints when meshes were bound to it in different poses.
struct SkinJoint {
    int bone = 0;
    Mat4 inverseBind{1}; ///< From the space of the vertices to the bone's.
};

enum class AlphaMode { Opaque, Cutout, Blend };

struct Material {
    std::string name;
    Vec4 color{1};                        ///< Linear, with alpha.
    std::shared_ptr<const Image> texture; ///< Multiplies the colour; may be null.
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5f; ///< Cutout: less alpha than this leaves a hole.
    bool doubleSided = false;
    float shine = 0; ///< How much it mirrors the sky and the sun: 0 for chalk, 1 for glass or water, 2 for metal.
    float glow = 0;  ///< 0..8: light of its own, as a multiple of its colour.
};

/// A run of triangles with one material.
struct MeshPart {
    std::string name;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    std::uint32_t material = 0;
    bool skinned = false; ///< It bends or spins with the skeleton, so mesh collision leaves it out.
};

/// A model, whether it came from a file or a recipe: metres, Y up, facing +Z, front faces counter-clockwise.
struct Model {
    std::string name;
    Path source; ///< The file that it was made from; empty for one built in code.

    std::vector<Vertex> vertices; ///< In the bind pose when there is a skeleton.
    std::vector<std::uint32_t> indices;
    std::vector<MeshPart> parts;
    std::vector<Material> materials;
    Bounds bounds;                            ///< In the rest pose.
    std::vector<std::string> missingTextures; ///< Pictures that the file names but that could not be read.

    /// All empty for a model that never moves. Otherwise every vertex has weights, a rigid one too.
    Skeleton skeleton;
    std::vector<SkinJoint> joints;
    std::vector<SkinWeights> skin;
    std::vector<Clip> clips;

    [[nodiscard]] std::size_t triangleCount() const { return indices.size() / 3; }
};

/// A model is never changed once it is shared, so any thread may read it and the renderer may keep a copy on the GPU.
using ModelRef = std::shared_ptr<const Model>;

/// One matrix for each joint, from the space of the vertices to model space. An empty `pose` is the rest pose.
[[nodiscard]] std::vector<Mat4> skinMatrices(const Model& model, std::span<const Transform> pose = {});

/// Where every vertex is in a pose, in model space. An empty `pose` is the rest pose.
[[nodiscard]] std::vector<Vec3> posedPositions(const Model& model, std::span<const Transform> pose = {});

/// The box round the rest pose: what `Model::bounds` must hold.
[[nodiscard]] Bounds measureBounds(const Model& model);

} // namespace kke
