#pragma once

#include "app/Options.h"
#include "app/Window.h"

#include <kke/render/Renderer.h>

namespace kke {

/// Where frames go: the window, if there is one, and picture files. With no window, the graphics device is opened only
/// when the first picture is saved.
class Screen {
public:
    /// `window` may be null. All three must outlive it.
    Screen(Window* window, const Options& options, Log& log) : m_window(window), m_options(options), m_log(log) {}

    [[nodiscard]] Result<> open();

    [[nodiscard]] Result<> present(const RenderFrame& frame, Quality quality);
    [[nodiscard]] Result<> save(const RenderFrame& frame, const Path& file);

    [[nodiscard]] glm::ivec2 size() const { return m_window != nullptr ? m_window->pixelSize() : m_options.size; }

    [[nodiscard]] bool canTurnOffVsync() const { return m_renderer && m_renderer->canTurnOffVsync(); }
    [[nodiscard]] Result<> setVsync(bool wait);
    [[nodiscard]] bool vsync() const { return m_vsync; }

    [[nodiscard]] bool isSoftware() const { return m_renderer && m_renderer->isSoftware(); }

    /// Low in software, so that it stays playable.
    [[nodiscard]] Quality fittingQuality() const;

    /// As far as it is known before the user's settings are read.
    [[nodiscard]] Quality startingQuality() const { return m_options.quality.value_or(fittingQuality()); }

    /// Zeros and nothing until a frame has been drawn.
    [[nodiscard]] RenderStats stats() const { return m_renderer ? m_renderer->stats() : RenderStats{}; }
    [[nodiscard]] std::string deviceName() const { return m_renderer ? m_renderer->deviceName() : ""; }

private:
    Window* m_window;
    const Options& m_options;
    Log& m_log;
    std::optional<Renderer> m_renderer;
    bool m_vsync = true;
};

} // namespace kke
