#pragma once

#include "render/gpu/Gpu.h"
#include "render/gpu/VertexFormats.h"

#include <kke/assets/Model.h>

#include <array>
#include <vector>

namespace kke {

/// A model as the GPU holds it.
struct GpuModel {
    static constexpr std::size_t kDetailLevels = 4;

    struct Range {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        bool solid = false; ///< Of a shadow: the faces that are turned from the sun add nothing to it.
    };

    /// Every part that one draw call can cover: plain colours, shine and glow go into the vertices.
    struct Surface {
        std::shared_ptr<const Image> texture;
        AlphaMode alphaMode = AlphaMode::Opaque;
        float alphaCutoff = 0;
        bool doubleSided = false;

        Vec3 center{0};
        std::array<Range, kDetailLevels> lit;
        std::array<Range, kDetailLevels> shadow;
    };

    struct Prepared;

    /// The slow half, which any thread may do.
    [[nodiscard]] static Prepared prepare(const Model& model);
    [[nodiscard]] static GpuModel upload(const Gpu& gpu, Prepared prepared);

    /// The coarsest level that strays no more than `error`, in model space.
    [[nodiscard]] std::size_t levelFor(float error) const {
        std::size_t level = kDetailLevels - 1;
        while (level > 0 && levelErrors[level] > error) {
            --level;
        }
        return level;
    }

    Owned<SDL_GPUBuffer> vertices;
    Owned<SDL_GPUBuffer> skin; ///< Null for a model with no skeleton.
    Owned<SDL_GPUBuffer> indices;
    std::vector<Surface> surfaces;
    bool hasBlendedSurface = false;
    std::vector<glm::mat3x4> restJoints;

    /// How far each level strays. Infinite for one that saves too little to be worth a draw call of its own.
    std::array<float, kDetailLevels> levelErrors{};

    Vec3 center{0}; ///< A sphere round every pose.
    float radius = 0;
};

/// A GpuModel with no buffers yet, and what goes into them.
struct GpuModel::Prepared {
    GpuModel model;
    std::vector<MeshVertex> vertices;
    std::vector<SkinVertex> skin;
    std::vector<std::uint32_t> indices;
};

} // namespace kke
