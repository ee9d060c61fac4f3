#include "render/Compositor.h"

#include <kke/render/Renderer.h>

#include <ctime>

namespace kke {
namespace {

constexpr int kLargestPicture = 8192;

/// A way of showing frames that does not wait for the display, if the window has one.
SDL_GPUPresentMode unpacedMode(const Gpu& gpu) {
    for (const SDL_GPUPresentMode mode : {SDL_GPU_PRESENTMODE_IMMEDIATE, SDL_GPU_PRESENTMODE_MAILBOX}) {
        if (gpu.window() != nullptr && SDL_WindowSupportsGPUPresentMode(gpu.device(), gpu.window(), mode)) {
            return mode;
        }
    }
    return SDL_GPU_PRESENTMODE_VSYNC;
}

double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

} // namespace

struct Renderer::State {
    explicit State(std::unique_ptr<Gpu> device)
        : gpu(std::move(device)), pipelines(*gpu), textures(*gpu), scene(*gpu, textures), compositor(*gpu, textures) {}

    void record(SDL_GPUCommandBuffer* commands, const RenderFrame& frame, const Compositor::Target& target,
                Quality quality) {
        const auto start = threadMilliseconds();
        stats = {};
        textures.forgetDead();
        const Pass::Context context{commands, pipelines, stats};
        compositor.draw(context, target, scene.draw(context, frame, target.size, profileOf(quality)), frame.overlay);
        stats.cpuMilliseconds = static_cast<float>(threadMilliseconds() - start);
    }

    std::unique_ptr<Gpu> gpu; ///< First, so that it goes last.
    Pipelines pipelines;
    Textures textures;
    ScenePainter scene;
    Compositor compositor;
    RenderTarget captureTarget;
    Owned<SDL_GPUTransferBuffer> download;
    std::size_t downloadBytes = 0;
    RenderStats stats;
};

Renderer::Renderer(std::unique_ptr<State> state) : m_state(std::move(state)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

Result<Renderer> Renderer::create(const RendererSettings& settings, Log& log) try {
    auto gpu = Gpu::open(settings.window, settings.validate);
    KKE_TRY(gpu);
    log.info("drawing with {}{}", (*gpu)->name(), (*gpu)->isSoftware() ? ", in software" : "");
    return Renderer(std::make_unique<State>(std::move(*gpu)));
} catch (const GpuFailure& failure) {
    return fail("{}", failure.message);
}

Result<> Renderer::present(const RenderFrame& frame, Quality quality) try {
    const Gpu& gpu = *m_state->gpu;
    KKE_ASSERT(gpu.window() != nullptr);
    SDL_GPUCommandBuffer* commands = gpu.beginCommands();
    SDL_GPUTexture* texture = nullptr;
    glm::vec<2, Uint32> size(0);
    checkGpu(SDL_WaitAndAcquireGPUSwapchainTexture(commands, gpu.window(), &texture, &size.x, &size.y),
             "waiting for the window");
    if (texture != nullptr) {
        m_state->record(commands, frame, {texture, SDL_GetGPUSwapchainTextureFormat(gpu.device(), gpu.window()), size},
                        quality);
    }
    checkGpu(SDL_SubmitGPUCommandBuffer(commands), "showing a frame");
    return {};
} catch (const GpuFailure& failure) {
    return fail("{}", failure.message);
}

bool Renderer::canTurnOffVsync() const {
    return unpacedMode(*m_state->gpu) != SDL_GPU_PRESENTMODE_VSYNC;
}

Result<> Renderer::setVsync(bool wait) {
    const Gpu& gpu = *m_state->gpu;
    KKE_ASSERT(gpu.window() != nullptr);
    if (!SDL_SetGPUSwapchainParameters(gpu.device(), gpu.window(), SDL_GPU_SWAPCHAINCOMPOSITION_SDR,
                                       wait ? SDL_GPU_PRESENTMODE_VSYNC : unpacedMode(gpu))) {
        return fail("cannot turn vertical sync {}: {}", wait ? "on" : "off", SDL_GetError());
    }
    return {};
}

Result<Image> Renderer::capture(const RenderFrame& frame, int width, int height, Quality quality) try {
    if (width < 1 || height < 1 || width > kLargestPicture || height > kLargestPicture) {
        return fail("cannot draw a picture of {}x{}: each side must be from 1 to {}", width, height, kLargestPicture);
    }
    const Gpu& gpu = *m_state->gpu;
    const TextureShape shape{.width = width, .height = height, .usage = SDL_GPU_TEXTUREUSAGE_COLOR_TARGET};
    SDL_GPUTexture* texture = m_state->captureTarget.get(gpu, shape);
    const std::size_t byteCount = std::size_t{4} * width * height;
    auto& download = m_state->download;
    if (byteCount != m_state->downloadBytes) {
        download = gpu.createTransfer(SDL_GPU_TRANSFERBUFFERUSAGE_DOWNLOAD, byteCount);
        m_state->downloadBytes = byteCount;
    }

    SDL_GPUCommandBuffer* commands = gpu.beginCommands();
    m_state->record(commands, frame, {texture, shape.format, {width, height}}, quality);
    const SDL_GPUTextureRegion source{
        .texture = texture, .w = static_cast<Uint32>(width), .h = static_cast<Uint32>(height), .d = 1};
    const SDL_GPUTextureTransferInfo target{.transfer_buffer = download.get()};
    SDL_DownloadFromGPUTexture(beginCopies(commands).get(), &source, &target);

    SDL_GPUFence* fence = SDL_SubmitGPUCommandBufferAndAcquireFence(commands);
    checkGpu(fence != nullptr, "drawing a picture");
    const bool finished = SDL_WaitForGPUFences(gpu.device(), true, &fence, 1);
    SDL_ReleaseGPUFence(gpu.device(), fence);
    checkGpu(finished, "drawing a picture");

    const auto* bytes = static_cast<const std::uint8_t*>(SDL_MapGPUTransferBuffer(gpu.device(), download.get(), false));
    checkGpu(bytes != nullptr, "reading a picture");
    Image image{width, height, {bytes, bytes + byteCount}};
    SDL_UnmapGPUTransferBuffer(gpu.device(), download.get());
    for (std::size_t alpha = 3; alpha < byteCount; alpha += 4) {
        image.pixels[alpha] = 255; // An opaque material may have left any alpha.
    }
    return image;
} catch (const GpuFailure& failure) {
    return fail("{}", failure.message);
}

const RenderStats& Renderer::stats() const {
    return m_state->stats;
}

const std::string& Renderer::deviceName() const {
    return m_state->gpu->name();
}

bool Renderer::isSoftware() const {
    return m_state->gpu->isSoftware();
}

} // namespace kke
