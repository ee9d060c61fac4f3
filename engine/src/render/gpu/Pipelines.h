#pragma once

#include "render/gpu/Gpu.h"

#include <compare>
#include <map>
#include <string_view>

namespace kke {

enum class VertexLayout { None, Mesh, SkinnedMesh, Ground, Relief, Sea, Cover, Shape, Overlay };
enum class DepthUse { None, Test, TestAndWrite, Shadow };

/// The formats that a pass draws into.
struct TargetFormats {
    SDL_GPUTextureFormat color = SDL_GPU_TEXTUREFORMAT_INVALID;
    SDL_GPUSampleCount samples = SDL_GPU_SAMPLECOUNT_1;

    auto operator<=>(const TargetFormats&) const = default;
};

struct PipelineKey {
    std::string_view vertexShader; ///< As CMakeLists.txt names them: "mesh.vert+SKINNED". They must be literals.
    std::string_view fragmentShader;
    VertexLayout layout = VertexLayout::None;
    DepthUse depth = DepthUse::TestAndWrite;
    bool blended = false;
    bool cullsBack = false;
    bool mirrored = false;
    bool lines = false;
    bool premultiplied = false; ///< The shader has multiplied its colour by alpha, and may add more light.
    TargetFormats target;

    auto operator<=>(const PipelineKey&) const = default;
};

/// Builds each pipeline the first time that it is asked for.
class Pipelines {
public:
    explicit Pipelines(const Gpu& gpu) : m_gpu(gpu) {}

    [[nodiscard]] SDL_GPUGraphicsPipeline* get(const PipelineKey& key);

private:
    [[nodiscard]] Owned<SDL_GPUGraphicsPipeline> build(const PipelineKey& key) const;

    const Gpu& m_gpu;
    std::map<PipelineKey, Owned<SDL_GPUGraphicsPipeline>> m_built;
};

} // namespace kke
