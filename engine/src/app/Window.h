#pragma once

#include "app/Devices.h"

#include <kke/core/Result.h>

#include <memory>
#include <string>

namespace kke {

class Window {
public:
    /// Fails where there is no display.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(const std::string& title, glm::ivec2 size);

    /// Takes over an open window.
    explicit Window(SDL_Window* window) : m_window(window) {}
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// What the devices have done since the last call.
    [[nodiscard]] std::vector<DeviceEvent> poll();

    [[nodiscard]] SDL_Window* handle() const { return m_window; }
    [[nodiscard]] bool closeRequested() const { return m_closeRequested; }
    void forgetCloseRequest() { m_closeRequested = false; }
    [[nodiscard]] bool isHidden() const;
    [[nodiscard]] bool isFullScreen() const;
    [[nodiscard]] glm::ivec2 pixelSize() const;

    void setMouseCaptured(bool captured);
    void setFullScreen(bool fullScreen);

private:
    SDL_Window* m_window;
    Devices m_devices;
    bool m_closeRequested = false;
    glm::vec2 m_capturedAt{0}; ///< Where the pointer comes back.
};

} // namespace kke
