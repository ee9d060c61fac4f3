#include "app/Typing.h"

#include <kke/net/NetEvent.h>

#include <SDL3/SDL_clipboard.h>
#include <SDL3/SDL_keyboard.h>

#include <array>

namespace kke {
namespace {

constexpr std::size_t kMostPasted = 256;

unsigned modifierOf(int scancode) {
    switch (scancode) {
    case SDL_SCANCODE_LSHIFT:
        return SDL_KMOD_LSHIFT;
    case SDL_SCANCODE_RSHIFT:
        return SDL_KMOD_RSHIFT;
    case SDL_SCANCODE_LCTRL:
        return SDL_KMOD_LCTRL;
    case SDL_SCANCODE_RCTRL:
        return SDL_KMOD_RCTRL;
    case SDL_SCANCODE_RALT:
        return SDL_KMOD_MODE;
    default:
        return 0;
    }
}

std::string clipboard() {
    char* text = SDL_GetClipboardText();
    const std::string plain = plainText(text != nullptr ? text : "", kMostPasted);
    SDL_free(text);
    return plain;
}

std::string lettersOf(SDL_Scancode scancode, unsigned modifiers) {
    constexpr std::string_view kKeypad = "/*-+\n1234567890.";
    if (scancode >= SDL_SCANCODE_KP_DIVIDE && scancode <= SDL_SCANCODE_KP_PERIOD) {
        return {kKeypad[scancode - SDL_SCANCODE_KP_DIVIDE]};
    }
    const auto held = static_cast<SDL_Keymod>((modifiers & ~SDL_KMOD_CTRL) | (SDL_GetModState() & SDL_KMOD_CAPS));
    const SDL_Keycode key = SDL_GetKeyFromScancode(scancode, held, false);
    if ((modifiers & SDL_KMOD_CTRL) != 0) {
        return key == SDLK_V ? clipboard() : "";
    }
    if (key == SDLK_UNKNOWN || (key & (SDLK_SCANCODE_MASK | SDLK_EXTENDED_MASK)) != 0) {
        return "";
    }
    std::array<char, 5> letter{};
    SDL_UCS4ToUTF8(key == SDLK_RETURN ? '\n' : key, letter.data());
    return letter.data();
}

} // namespace

bool Typing::handle(const DeviceEvent& event, Panel& panel) {
    m_modifiers = event.type == DeviceEvent::Type::FocusLost ? 0 : m_modifiers;
    if (event.type != DeviceEvent::Type::Control || event.kind != ControlKind::Key) {
        return false;
    }
    const bool down = event.value.x > 0;
    m_modifiers = down ? m_modifiers | modifierOf(event.code) : m_modifiers & ~modifierOf(event.code);
    if (!down || !panel.isTyping()) {
        return false;
    }
    panel.type(lettersOf(static_cast<SDL_Scancode>(event.code), m_modifiers));
    return true;
}

} // namespace kke
