#include "render/gpu/Pipelines.h"

#include "render/gpu/VertexFormats.h"

#include <kke/render/Overlay.h>

#include <algorithm>
#include <vector>

namespace kke {
namespace {

struct ShaderCode {
    std::string_view name;
    Uint32 samplers;
    Uint32 storageBuffers;
    Uint32 uniformBuffers;
    std::span<const std::uint32_t> words;
};

#include "Shaders.inc" // kShaders, written by the build.

Owned<SDL_GPUShader> loadShader(const Gpu& gpu, std::string_view name, SDL_GPUShaderStage stage) {
    const auto code = std::ranges::find(kShaders, name, &ShaderCode::name);
    KKE_ASSERT(code != std::end(kShaders));
    const SDL_GPUShaderCreateInfo info{.code_size = code->words.size_bytes(),
                                       .code = reinterpret_cast<const Uint8*>(code->words.data()),
                                       .entrypoint = "main",
                                       .format = SDL_GPU_SHADERFORMAT_SPIRV,
                                       .stage = stage,
                                       .num_samplers = code->samplers,
                                       .num_storage_buffers = code->storageBuffers,
                                       .num_uniform_buffers = code->uniformBuffers};
    return gpu.own(SDL_CreateGPUShader(gpu.device(), &info), "loading a shader");
}

/// Buffers take slots, and attributes locations, in the order in which they are added.
struct VertexInput {
    std::vector<SDL_GPUVertexBufferDescription> buffers;
    std::vector<SDL_GPUVertexAttribute> attributes;

    void addBuffer(Uint32 pitch, std::initializer_list<std::pair<SDL_GPUVertexElementFormat, Uint32>> fields,
                   SDL_GPUVertexInputRate rate = SDL_GPU_VERTEXINPUTRATE_VERTEX) {
        const auto slot = static_cast<Uint32>(buffers.size());
        buffers.push_back({.slot = slot, .pitch = pitch, .input_rate = rate});
        for (const auto& [format, offset] : fields) {
            attributes.push_back({static_cast<Uint32>(attributes.size()), slot, format, offset});
        }
    }
};

VertexInput describe(VertexLayout layout) {
    constexpr auto kFloat2 = SDL_GPU_VERTEXELEMENTFORMAT_FLOAT2;
    constexpr auto kFloat3 = SDL_GPU_VERTEXELEMENTFORMAT_FLOAT3;
    constexpr auto kFloat4 = SDL_GPU_VERTEXELEMENTFORMAT_FLOAT4;
    constexpr auto kBytes = SDL_GPU_VERTEXELEMENTFORMAT_UBYTE4_NORM;
    VertexInput input;
    switch (layout) {
    case VertexLayout::None:
        break;
    case VertexLayout::Mesh:
    case VertexLayout::SkinnedMesh:
        input.addBuffer(sizeof(MeshVertex), {{kFloat3, offsetof(MeshVertex, position)},
                                             {kFloat2, offsetof(MeshVertex, uv)},
                                             {SDL_GPU_VERTEXELEMENTFORMAT_SHORT4_NORM, offsetof(MeshVertex, normal)},
                                             {SDL_GPU_VERTEXELEMENTFORMAT_HALF4, offsetof(MeshVertex, color)},
                                             {kBytes, offsetof(MeshVertex, surface)}});
        input.addBuffer(sizeof(MeshInstance),
                        {{kFloat4, 0},
                         {kFloat4, sizeof(Vec4)},
                         {kFloat4, 2 * sizeof(Vec4)},
                         {kFloat4, offsetof(MeshInstance, tint)},
                         {SDL_GPU_VERTEXELEMENTFORMAT_UINT2, offsetof(MeshInstance, firstJoint)}},
                        SDL_GPU_VERTEXINPUTRATE_INSTANCE);
        if (layout == VertexLayout::SkinnedMesh) {
            input.addBuffer(sizeof(SkinVertex),
                            {{SDL_GPU_VERTEXELEMENTFORMAT_USHORT4, offsetof(SkinVertex, joints)},
                             {SDL_GPU_VERTEXELEMENTFORMAT_USHORT4_NORM, offsetof(SkinVertex, weights)}});
        }
        break;
    case VertexLayout::Ground:
        input.addBuffer(sizeof(Vec2), {{kFloat2, 0}});
        break;
    case VertexLayout::Relief:
        input.addBuffer(sizeof(ReliefVertex), {{kFloat3, 0}, {kFloat3, offsetof(ReliefVertex, tilt)}});
        break;
    case VertexLayout::Sea:
        input.addBuffer(sizeof(SeaQuad),
                        {{kFloat4, 0}, {kFloat4, offsetof(SeaQuad, shape)}, {kFloat4, offsetof(SeaQuad, style)}},
                        SDL_GPU_VERTEXINPUTRATE_INSTANCE);
        break;
    case VertexLayout::Cover:
        input.addBuffer(sizeof(CoverVertex),
                        {{kFloat3, 0},
                         {kBytes, offsetof(CoverVertex, color)},
                         {SDL_GPU_VERTEXELEMENTFORMAT_BYTE4_NORM, offsetof(CoverVertex, footing)}});
        break;
    case VertexLayout::Shape:
        input.addBuffer(sizeof(ShapeVertex), {{kFloat3, 0}, {kFloat4, offsetof(ShapeVertex, color)}});
        break;
    case VertexLayout::Overlay:
        input.addBuffer(
            sizeof(OverlayVertex),
            {{kFloat2, 0}, {kFloat2, offsetof(OverlayVertex, uv)}, {kBytes, offsetof(OverlayVertex, color)}});
        break;
    }
    return input;
}

constexpr SDL_GPUColorTargetBlendState kAlphaBlend{.src_color_blendfactor = SDL_GPU_BLENDFACTOR_SRC_ALPHA,
                                                   .dst_color_blendfactor = SDL_GPU_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                                   .color_blend_op = SDL_GPU_BLENDOP_ADD,
                                                   .src_alpha_blendfactor = SDL_GPU_BLENDFACTOR_ONE,
                                                   .dst_alpha_blendfactor = SDL_GPU_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                                   .alpha_blend_op = SDL_GPU_BLENDOP_ADD,
                                                   .enable_blend = true};

} // namespace

SDL_GPUGraphicsPipeline* Pipelines::get(const PipelineKey& key) {
    auto& pipeline = m_built[key];
    if (!pipeline) {
        pipeline = build(key);
    }
    return pipeline.get();
}

Owned<SDL_GPUGraphicsPipeline> Pipelines::build(const PipelineKey& key) const {
    const auto vertexShader = loadShader(m_gpu, key.vertexShader, SDL_GPU_SHADERSTAGE_VERTEX);
    const auto fragmentShader = loadShader(m_gpu, key.fragmentShader, SDL_GPU_SHADERSTAGE_FRAGMENT);
    const VertexInput input = describe(key.layout);
    const bool isShadow = key.depth == DepthUse::Shadow;
    SDL_GPUColorTargetDescription color{.format = key.target.color,
                                        .blend_state = key.blended ? kAlphaBlend : SDL_GPUColorTargetBlendState{}};
    if (key.premultiplied) {
        color.blend_state.src_color_blendfactor = SDL_GPU_BLENDFACTOR_ONE;
    }
    const SDL_GPUGraphicsPipelineCreateInfo info{
        .vertex_shader = vertexShader.get(),
        .fragment_shader = fragmentShader.get(),
        .vertex_input_state = {input.buffers.data(), static_cast<Uint32>(input.buffers.size()), input.attributes.data(),
                               static_cast<Uint32>(input.attributes.size())},
        .primitive_type = key.lines ? SDL_GPU_PRIMITIVETYPE_LINELIST : SDL_GPU_PRIMITIVETYPE_TRIANGLELIST,
        .rasterizer_state = {.cull_mode = key.cullsBack ? SDL_GPU_CULLMODE_BACK : SDL_GPU_CULLMODE_NONE,
                             .front_face =
                                 key.mirrored ? SDL_GPU_FRONTFACE_CLOCKWISE : SDL_GPU_FRONTFACE_COUNTER_CLOCKWISE,
                             .depth_bias_slope_factor = isShadow ? -1.5f : 0,
                             .enable_depth_bias = isShadow,
                             .enable_depth_clip = true},
        .multisample_state = {.sample_count = key.target.samples},
        // Depth is reversed in every pass: nearer is greater.
        .depth_stencil_state = {.compare_op = SDL_GPU_COMPAREOP_GREATER_OR_EQUAL,
                                .enable_depth_test = key.depth != DepthUse::None,
                                .enable_depth_write = isShadow || key.depth == DepthUse::TestAndWrite},
        .target_info = {.color_target_descriptions = &color,
                        .num_color_targets = isShadow ? 0u : 1u,
                        .depth_stencil_format = m_gpu.depthFormat(),
                        .has_depth_stencil_target = key.depth != DepthUse::None}};
    return m_gpu.own(SDL_CreateGPUGraphicsPipeline(m_gpu.device(), &info), "building a pipeline");
}

} // namespace kke
