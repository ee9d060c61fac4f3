#include "app/Window.h"

#include <kke/core/System.h>

#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>

namespace kke {

Result<std::unique_ptr<Window>> Window::open(const std::string& title, glm::ivec2 size) {
    // Left to itself, SDL falls back on drivers whose windows nobody can see.
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "wayland,x11");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetAppMetadata(title.c_str(), nullptr, nullptr);
    if (!environmentValue("DISPLAY") && !environmentValue("WAYLAND_DISPLAY") && !environmentValue("SDL_VIDEO_DRIVER")) {
        return fail("neither DISPLAY nor WAYLAND_DISPLAY is set");
    }
    if (!environmentValue("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11");
    }
    if (!SDL_InitSubSystem(SDL_INIT_VIDEO)) {
        return fail("{}", SDL_GetError());
    }
    SDL_Window* window =
        SDL_CreateWindow(title.c_str(), size.x, size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
    if (window == nullptr) {
        const auto failure = fail("{}", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return failure;
    }
    return std::make_unique<Window>(window);
}

Window::~Window() {
    SDL_DestroyWindow(m_window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

std::vector<DeviceEvent> Window::poll() {
    std::vector<DeviceEvent> events;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        m_closeRequested = m_closeRequested || event.type == SDL_EVENT_QUIT;
        m_devices.translate(event, SDL_GetWindowPixelDensity(m_window), events);
    }
    return events;
}

bool Window::isHidden() const {
    return (SDL_GetWindowFlags(m_window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_OCCLUDED | SDL_WINDOW_HIDDEN)) != 0;
}

bool Window::isFullScreen() const {
    return (SDL_GetWindowFlags(m_window) & SDL_WINDOW_FULLSCREEN) != 0;
}

glm::ivec2 Window::pixelSize() const {
    glm::ivec2 size(1);
    SDL_GetWindowSizeInPixels(m_window, &size.x, &size.y);
    return glm::max(size, 1);
}

void Window::setMouseCaptured(bool captured) {
    if (SDL_GetWindowRelativeMouseMode(m_window) == captured) {
        return;
    }
    if (captured) {
        SDL_GetMouseState(&m_capturedAt.x, &m_capturedAt.y);
    } else if (SDL_GetKeyboardFocus() == m_window) {
        SDL_WarpMouseInWindow(m_window, m_capturedAt.x, m_capturedAt.y);
    }
    SDL_SetWindowRelativeMouseMode(m_window, captured);
}

void Window::setFullScreen(bool fullScreen) {
    SDL_SetWindowFullscreen(m_window, fullScreen);
}

} // namespace kke
