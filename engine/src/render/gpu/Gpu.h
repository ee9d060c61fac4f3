#pragma once

// SDL's GPU API with owners for its handles.

#include <kke/core/Result.h>

#include <SDL3/SDL_gpu.h>

#include <cstddef>
#include <memory>
#include <span>
#include <string>

namespace kke {

struct GpuRelease {
    SDL_GPUDevice* device = nullptr;

    void operator()(SDL_GPUBuffer* handle) const { SDL_ReleaseGPUBuffer(device, handle); }
    void operator()(SDL_GPUTransferBuffer* handle) const { SDL_ReleaseGPUTransferBuffer(device, handle); }
    void operator()(SDL_GPUTexture* handle) const { SDL_ReleaseGPUTexture(device, handle); }
    void operator()(SDL_GPUSampler* handle) const { SDL_ReleaseGPUSampler(device, handle); }
    void operator()(SDL_GPUShader* handle) const { SDL_ReleaseGPUShader(device, handle); }
    void operator()(SDL_GPUGraphicsPipeline* handle) const { SDL_ReleaseGPUGraphicsPipeline(device, handle); }
};

/// SDL keeps a released resource alive until the frames that use it have finished.
template <class T>
using Owned = std::unique_ptr<T, GpuRelease>;

using CopyPass = std::unique_ptr<SDL_GPUCopyPass, decltype(&SDL_EndGPUCopyPass)>;

[[nodiscard]] inline CopyPass beginCopies(SDL_GPUCommandBuffer* commands) {
    return {SDL_BeginGPUCopyPass(commands), SDL_EndGPUCopyPass};
}

/// Thrown inside the renderer when the device is lost or out of memory. Renderer turns it into a Result.
struct GpuFailure {
    std::string message;
};

/// Throws GpuFailure, with SDL's reason, unless `good`.
void checkGpu(bool good, const char* doing);

struct TextureShape {
    SDL_GPUTextureFormat format = SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM;
    int width = 1;
    int height = 1;
    SDL_GPUTextureUsageFlags usage = SDL_GPU_TEXTUREUSAGE_SAMPLER;
    SDL_GPUSampleCount samples = SDL_GPU_SAMPLECOUNT_1;
    int levels = 1;

    bool operator==(const TextureShape&) const = default;
};

class Gpu {
public:
    [[nodiscard]] static Result<std::unique_ptr<Gpu>> open(SDL_Window* window, bool validate);

    /// Takes over an open device.
    Gpu(SDL_GPUDevice* device, SDL_Window* window);
    ~Gpu();
    Gpu(const Gpu&) = delete;
    Gpu& operator=(const Gpu&) = delete;

    [[nodiscard]] SDL_GPUDevice* device() const { return m_device; }
    [[nodiscard]] SDL_Window* window() const { return m_window; }
    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] bool isSoftware() const;
    [[nodiscard]] SDL_GPUTextureFormat depthFormat() const { return m_depthFormat; }

    template <class T>
    [[nodiscard]] Owned<T> own(T* handle, const char* doing) const {
        checkGpu(handle != nullptr, doing);
        return Owned<T>(handle, {m_device});
    }

    [[nodiscard]] SDL_GPUCommandBuffer* beginCommands() const;
    [[nodiscard]] Owned<SDL_GPUBuffer> createBuffer(SDL_GPUBufferUsageFlags usage, std::size_t size) const;
    [[nodiscard]] Owned<SDL_GPUTransferBuffer> createTransfer(SDL_GPUTransferBufferUsage usage, std::size_t size) const;
    [[nodiscard]] Owned<SDL_GPUTexture> createTexture(const TextureShape& shape) const;

    /// These submit their own commands, so they may be called while a frame is being recorded.
    [[nodiscard]] Owned<SDL_GPUBuffer> uploadBuffer(SDL_GPUBufferUsageFlags usage,
                                                    std::span<const std::byte> bytes) const;
    [[nodiscard]] Owned<SDL_GPUTexture> uploadTexture(TextureShape shape, std::span<const std::byte> bytes,
                                                      bool mipmaps) const;

    /// `bytes` are the rows of the region alone.
    void updateTexture(const SDL_GPUTextureRegion& region, std::span<const std::byte> bytes,
                       bool mipmaps = false) const;

    /// Copies into a transfer buffer, moving on to fresh memory if the GPU still reads the old.
    void fill(SDL_GPUTransferBuffer* transfer, std::span<const std::byte> bytes) const;

private:
    SDL_GPUDevice* m_device;
    SDL_Window* m_window;
    std::string m_name;
    SDL_GPUTextureFormat m_depthFormat = SDL_GPU_TEXTUREFORMAT_D16_UNORM;
};

/// A buffer that is written whole once a frame, and grows as needed.
class StreamBuffer {
public:
    explicit StreamBuffer(SDL_GPUBufferUsageFlags usage) : m_usage(usage) {}

    void upload(const Gpu& gpu, SDL_GPUCopyPass* pass, std::span<const std::byte> bytes);

    /// Null until something has been uploaded.
    [[nodiscard]] SDL_GPUBuffer* get() const { return m_buffer.get(); }

private:
    SDL_GPUBufferUsageFlags m_usage;
    std::size_t m_capacity = 0;
    Owned<SDL_GPUBuffer> m_buffer;
    Owned<SDL_GPUTransferBuffer> m_transfer;
};

/// A texture to draw into, made anew when another shape is asked for.
class RenderTarget {
public:
    SDL_GPUTexture* get(const Gpu& gpu, const TextureShape& shape);

private:
    TextureShape m_shape;
    Owned<SDL_GPUTexture> m_texture;
};

} // namespace kke
