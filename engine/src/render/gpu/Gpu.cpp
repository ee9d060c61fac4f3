#include "render/gpu/Gpu.h"

#include <kke/core/System.h>

#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>

namespace kke {
namespace {

/// SDL counts these calls, so a window's owner and each renderer can make their own.
bool startVideo(bool forWindow) {
    if (!forWindow && SDL_WasInit(SDL_INIT_VIDEO) == 0) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    }
    return SDL_InitSubSystem(SDL_INIT_VIDEO);
}

SDL_GPUDevice* createDevice(SDL_Window* window, bool validate) {
    SDL_GPUDevice* device = SDL_CreateGPUDevice(SDL_GPU_SHADERFORMAT_SPIRV, validate, "vulkan");
    if (device != nullptr && window != nullptr && !SDL_ClaimWindowForGPUDevice(device, window)) {
        const std::string reason = SDL_GetError();
        SDL_DestroyGPUDevice(device);
        SDL_SetError("%s", reason.c_str());
        return nullptr;
    }
    return device;
}

} // namespace

void checkGpu(bool good, const char* doing) {
    if (!good) {
        throw GpuFailure{formatText("the graphics device failed while {}: {}", doing, SDL_GetError())};
    }
}

Result<std::unique_ptr<Gpu>> Gpu::open(SDL_Window* window, bool validate) {
    const Path manifests = dataDirectory() / "vulkan";
    if (validate) {
        setenv("VK_ADD_LAYER_PATH", (manifests / "layers").c_str(), 0);
    }
    if (!startVideo(window != nullptr)) {
        return fail("cannot start SDL's video: {}", SDL_GetError());
    }
    SDL_GPUDevice* device = createDevice(window, validate);
    if (std::error_code ignored; device == nullptr && std::filesystem::exists(manifests / "lavapipe.json", ignored)) {
        setenv("VK_DRIVER_FILES", (manifests / "lavapipe.json").c_str(), 1);
        device = createDevice(window, validate);
    }
    if (device == nullptr) {
        const auto failure = fail("found no Vulkan driver that works, not even a software one: {}. Install your "
                                  "graphics card's, or Mesa's (mesa-vulkan-drivers on Debian and Ubuntu)",
                                  SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return failure;
    }
    return std::make_unique<Gpu>(device, window);
}

Gpu::Gpu(SDL_GPUDevice* device, SDL_Window* window)
    : m_device(device),
      m_window(window),
      m_name(SDL_GetStringProperty(SDL_GetGPUDeviceProperties(device), SDL_PROP_GPU_DEVICE_NAME_STRING, "unknown")) {
    for (const auto format : {SDL_GPU_TEXTUREFORMAT_D24_UNORM, SDL_GPU_TEXTUREFORMAT_D32_FLOAT}) {
        if (SDL_GPUTextureSupportsFormat(device, format, SDL_GPU_TEXTURETYPE_2D,
                                         SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET | SDL_GPU_TEXTUREUSAGE_SAMPLER)) {
            m_depthFormat = format;
        }
    }
}

Gpu::~Gpu() {
    SDL_WaitForGPUIdle(m_device);
    if (m_window != nullptr) {
        SDL_ReleaseWindowFromGPUDevice(m_device, m_window);
    }
    SDL_DestroyGPUDevice(m_device);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

bool Gpu::isSoftware() const {
    return m_name.contains("llvmpipe") || m_name.contains("SwiftShader");
}

SDL_GPUCommandBuffer* Gpu::beginCommands() const {
    SDL_GPUCommandBuffer* commands = SDL_AcquireGPUCommandBuffer(m_device);
    checkGpu(commands != nullptr, "starting commands");
    return commands;
}

Owned<SDL_GPUBuffer> Gpu::createBuffer(SDL_GPUBufferUsageFlags usage, std::size_t size) const {
    const SDL_GPUBufferCreateInfo info{.usage = usage, .size = static_cast<Uint32>(size)};
    return own(SDL_CreateGPUBuffer(m_device, &info), "making a buffer");
}

Owned<SDL_GPUTransferBuffer> Gpu::createTransfer(SDL_GPUTransferBufferUsage usage, std::size_t size) const {
    const SDL_GPUTransferBufferCreateInfo info{.usage = usage, .size = static_cast<Uint32>(size)};
    return own(SDL_CreateGPUTransferBuffer(m_device, &info), "making a transfer buffer");
}

Owned<SDL_GPUTexture> Gpu::createTexture(const TextureShape& shape) const {
    const SDL_GPUTextureCreateInfo info{.type = SDL_GPU_TEXTURETYPE_2D,
                                        .format = shape.format,
                                        .usage = shape.usage,
                                        .width = static_cast<Uint32>(shape.width),
                                        .height = static_cast<Uint32>(shape.height),
                                        .layer_count_or_depth = 1,
                                        .num_levels = static_cast<Uint32>(shape.levels),
                                        .sample_count = shape.samples};
    return own(SDL_CreateGPUTexture(m_device, &info), "making a texture");
}

void Gpu::fill(SDL_GPUTransferBuffer* transfer, std::span<const std::byte> bytes) const {
    void* memory = SDL_MapGPUTransferBuffer(m_device, transfer, true);
    checkGpu(memory != nullptr, "mapping a buffer");
    std::memcpy(memory, bytes.data(), bytes.size());
    SDL_UnmapGPUTransferBuffer(m_device, transfer);
}

Owned<SDL_GPUBuffer> Gpu::uploadBuffer(SDL_GPUBufferUsageFlags usage, std::span<const std::byte> bytes) const {
    auto buffer = createBuffer(usage, bytes.size());
    const auto transfer = createTransfer(SDL_GPU_TRANSFERBUFFERUSAGE_UPLOAD, bytes.size());
    fill(transfer.get(), bytes);

    SDL_GPUCommandBuffer* commands = beginCommands();
    SDL_GPUCopyPass* pass = SDL_BeginGPUCopyPass(commands);
    const SDL_GPUTransferBufferLocation source{.transfer_buffer = transfer.get()};
    const SDL_GPUBufferRegion target{.buffer = buffer.get(), .size = static_cast<Uint32>(bytes.size())};
    SDL_UploadToGPUBuffer(pass, &source, &target, false);
    SDL_EndGPUCopyPass(pass);
    checkGpu(SDL_SubmitGPUCommandBuffer(commands), "uploading a buffer");
    return buffer;
}

Owned<SDL_GPUTexture> Gpu::uploadTexture(TextureShape shape, std::span<const std::byte> bytes, bool mipmaps) const {
    if (mipmaps) {
        shape.levels = std::bit_width(static_cast<unsigned>(std::max(shape.width, shape.height)));
        shape.usage |= SDL_GPU_TEXTUREUSAGE_COLOR_TARGET; // SDL draws the smaller levels.
    }
    auto texture = createTexture(shape);
    updateTexture({.texture = texture.get(),
                   .w = static_cast<Uint32>(shape.width),
                   .h = static_cast<Uint32>(shape.height),
                   .d = 1},
                  bytes, shape.levels > 1);
    return texture;
}

void Gpu::updateTexture(const SDL_GPUTextureRegion& region, std::span<const std::byte> bytes, bool mipmaps) const {
    const auto transfer = createTransfer(SDL_GPU_TRANSFERBUFFERUSAGE_UPLOAD, bytes.size());
    fill(transfer.get(), bytes);

    SDL_GPUCommandBuffer* commands = beginCommands();
    SDL_GPUCopyPass* pass = SDL_BeginGPUCopyPass(commands);
    const SDL_GPUTextureTransferInfo source{.transfer_buffer = transfer.get()};
    SDL_UploadToGPUTexture(pass, &source, &region, false);
    SDL_EndGPUCopyPass(pass);
    if (mipmaps) {
        SDL_GenerateMipmapsForGPUTexture(commands, region.texture);
    }
    checkGpu(SDL_SubmitGPUCommandBuffer(commands), "uploading a texture");
}

void StreamBuffer::upload(const Gpu& gpu, SDL_GPUCopyPass* pass, std::span<const std::byte> bytes) {
    if (bytes.empty()) {
        return;
    }
    if (bytes.size() > m_capacity) {
        const std::size_t capacity = std::bit_ceil(bytes.size());
        m_buffer = gpu.createBuffer(m_usage, capacity);
        m_transfer = gpu.createTransfer(SDL_GPU_TRANSFERBUFFERUSAGE_UPLOAD, capacity);
        m_capacity = capacity;
    }
    gpu.fill(m_transfer.get(), bytes);
    const SDL_GPUTransferBufferLocation source{.transfer_buffer = m_transfer.get()};
    const SDL_GPUBufferRegion target{.buffer = m_buffer.get(), .size = static_cast<Uint32>(bytes.size())};
    SDL_UploadToGPUBuffer(pass, &source, &target, true);
}

SDL_GPUTexture* RenderTarget::get(const Gpu& gpu, const TextureShape& shape) {
    if (!m_texture || shape != m_shape) {
        m_texture = gpu.createTexture(shape);
        m_shape = shape;
    }
    return m_texture.get();
}

} // namespace kke
