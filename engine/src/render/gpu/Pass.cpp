#include "render/gpu/Pass.h"

namespace kke {

Pass::Pass(const Context& context, const SDL_GPUColorTargetInfo* color, const SDL_GPUDepthStencilTargetInfo* depth,
           TargetFormats formats)
    : m_context(context),
      m_formats(formats),
      m_pass(SDL_BeginGPURenderPass(context.commands, color, color != nullptr ? 1 : 0, depth)) {
    checkGpu(m_pass != nullptr, "starting a pass");
}

Pass::~Pass() {
    SDL_EndGPURenderPass(m_pass);
}

void Pass::use(PipelineKey key) {
    key.target = m_formats;
    if (key != m_key) {
        SDL_BindGPUGraphicsPipeline(m_pass, m_context.pipelines.get(key));
        m_key = key;
    }
}

void Pass::bindVertices(std::initializer_list<SDL_GPUBuffer*> buffers) {
    Uint32 slot = 0;
    for (SDL_GPUBuffer* buffer : buffers) {
        const SDL_GPUBufferBinding binding{.buffer = buffer};
        SDL_BindGPUVertexBuffers(m_pass, slot++, &binding, 1);
    }
}

void Pass::bindIndices(SDL_GPUBuffer* buffer) {
    const SDL_GPUBufferBinding binding{.buffer = buffer};
    SDL_BindGPUIndexBuffer(m_pass, &binding, SDL_GPU_INDEXELEMENTSIZE_32BIT);
}

void Pass::bindJoints(SDL_GPUBuffer* buffer) {
    SDL_BindGPUVertexStorageBuffers(m_pass, 0, &buffer, 1);
}

void Pass::bindTextures(std::initializer_list<SDL_GPUTextureSamplerBinding> textures) {
    SDL_BindGPUFragmentSamplers(m_pass, 0, textures.begin(), static_cast<Uint32>(textures.size()));
}

void Pass::setCutoff(float alpha) {
    const Vec4 padded(alpha);
    SDL_PushGPUFragmentUniformData(m_context.commands, 1, &padded, sizeof padded);
}

void Pass::setScissor(const SDL_Rect& area) {
    SDL_SetGPUScissor(m_pass, &area);
}

void Pass::draw(std::size_t firstVertex, std::size_t vertexCount) {
    SDL_DrawGPUPrimitives(m_pass, static_cast<Uint32>(vertexCount), 1, static_cast<Uint32>(firstVertex), 0);
    ++m_context.stats.drawCalls;
    m_context.stats.triangles += m_key.lines ? 0 : vertexCount / 3;
}

void Pass::drawIndexed(Uint32 firstIndex, Uint32 indexCount, Uint32 firstInstance, Uint32 instanceCount) {
    SDL_DrawGPUIndexedPrimitives(m_pass, indexCount, instanceCount, firstIndex, 0, firstInstance);
    ++m_context.stats.drawCalls;
    m_context.stats.triangles += std::size_t{indexCount} / 3 * instanceCount;
}

} // namespace kke
