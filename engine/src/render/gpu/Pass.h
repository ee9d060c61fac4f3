#pragma once

#include "render/gpu/Pipelines.h"

#include <kke/render/Renderer.h>

#include <initializer_list>

namespace kke {

/// A render pass that ends with its scope, and counts what it draws.
class Pass {
public:
    struct Context {
        SDL_GPUCommandBuffer* commands;
        Pipelines& pipelines;
        RenderStats& stats;
    };

    /// Either target may be null.
    Pass(const Context& context, const SDL_GPUColorTargetInfo* color, const SDL_GPUDepthStencilTargetInfo* depth,
         TargetFormats formats);
    ~Pass();
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;

    /// Fills in the key's target.
    void use(PipelineKey key);
    void bindVertices(std::initializer_list<SDL_GPUBuffer*> buffers);
    void bindIndices(SDL_GPUBuffer* buffer);
    void bindJoints(SDL_GPUBuffer* buffer);
    void bindTextures(std::initializer_list<SDL_GPUTextureSamplerBinding> textures);

    /// For both stages.
    template <class Uniforms>
    void setUniforms(const Uniforms& uniforms, Uint32 slot = 0) {
        SDL_PushGPUVertexUniformData(m_context.commands, slot, &uniforms, sizeof uniforms);
        SDL_PushGPUFragmentUniformData(m_context.commands, slot, &uniforms, sizeof uniforms);
    }

    void setCutoff(float alpha);
    void setScissor(const SDL_Rect& area);

    void draw(std::size_t firstVertex, std::size_t vertexCount);
    void drawIndexed(Uint32 firstIndex, Uint32 indexCount, Uint32 firstInstance = 0, Uint32 instanceCount = 1);

private:
    Context m_context;
    TargetFormats m_formats;
    SDL_GPURenderPass* m_pass;
    PipelineKey m_key;
};

} // namespace kke
