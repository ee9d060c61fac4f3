#pragma once

// Draws a DrawList to a window or to a picture; see docs/rendering.md. Games get one from the application.
//
//     auto renderer = Renderer::create({}, log);
//     const View view{.camera = camera};
//     const auto picture = renderer->capture({.draws = draws, .views = {&view, 1}}, 1280, 720, Quality::High);

#include <kke/camera/Camera.h>
#include <kke/core/Log.h>
#include <kke/render/DrawList.h>
#include <kke/render/Overlay.h>

#include <memory>
#include <span>
#include <string>

struct SDL_Window;

namespace kke {

/// Trades render scale, shadows, samples and ground cover.
enum class Quality { Low, Medium, High };

/// One camera's part of the picture.
struct View {
    Camera camera;
    Vec2 origin{0}; ///< Its top left corner, as a fraction of the picture.
    Vec2 size{1};   ///< As a fraction of the picture.
};

struct RenderFrame {
    const DrawList& draws;
    std::span<const View> views;
    const Overlay* overlay = nullptr;
};

/// Of the last frame: every pass of every view, and the overlay.
struct RenderStats {
    int drawCalls = 0;
    std::size_t triangles = 0;
    std::size_t instances = 0; ///< Those that a camera saw.
    float cpuMilliseconds = 0; ///< Culling, sorting and recording commands; not waiting for the GPU.
};

struct RendererSettings {
    SDL_Window* window = nullptr; ///< Null draws pictures only, and needs no display. It must outlive the renderer.
    bool validate = false;        ///< Runs under the Vulkan validation layer, which prints what it finds.
};

class Renderer {
public:
    /// Falls back on a software driver when there is no GPU.
    [[nodiscard]] static Result<Renderer> create(const RendererSettings& settings, Log& log);

    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// Draws to the window, at its size, and waits for the display if it is ahead. Nothing is drawn while the window
    /// is minimised.
    [[nodiscard]] Result<> present(const RenderFrame& frame, Quality quality);

    /// Whether present() can be told not to wait for the display, and whether it does wait.
    [[nodiscard]] bool canTurnOffVsync() const;
    [[nodiscard]] Result<> setVsync(bool wait);

    /// Draws to memory, and waits for the picture.
    [[nodiscard]] Result<Image> capture(const RenderFrame& frame, int width, int height, Quality quality);

    [[nodiscard]] const RenderStats& stats() const;
    [[nodiscard]] const std::string& deviceName() const;
    [[nodiscard]] bool isSoftware() const;

private:
    struct State;

    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace kke
