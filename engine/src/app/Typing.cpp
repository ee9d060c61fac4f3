#include "app/Typing.h"

#include <kke/app/Game.h>
#include <kke/net/NetEvent.h>

#include <SDL3/SDL_clipboard.h>
#include <SDL3/SDL_keyboard.h>

#include <array>
#include <utility>

namespace kke {
namespace {

constexpr std::size_t kMaxPasted = 256;
constexpr int kTicksBeforeRepeat = 24;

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
    const std::string plain = sanitizedText(text != nullptr ? text : "", kMaxPasted);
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

std::string editOf(int scancode, unsigned modifiers) {
    switch (scancode) {
    case SDL_SCANCODE_LEFT:
        return {edit_key::kLeft};
    case SDL_SCANCODE_RIGHT:
        return {edit_key::kRight};
    case SDL_SCANCODE_HOME:
        return {edit_key::kHome};
    case SDL_SCANCODE_END:
        return {edit_key::kEnd};
    default:
        const auto key = static_cast<SDL_Scancode>(scancode);
        const bool selectsAll = (modifiers & SDL_KMOD_CTRL) != 0 && SDL_GetKeyFromScancode(key, 0, false) == SDLK_A;
        return selectsAll ? std::string{edit_key::kSelectAll} : lettersOf(key, modifiers);
    }
}

} // namespace

bool Typing::handle(const DeviceEvent& event, App& app) {
    if (event.type == DeviceEvent::Type::FocusLost) {
        m_modifiers = 0;
        m_heldKey = 0;
    }
    if (event.type != DeviceEvent::Type::Control || event.kind != ControlKind::Key) {
        return false;
    }
    const bool down = event.value.x > 0;
    m_modifiers = down ? m_modifiers | modifierOf(event.code) : m_modifiers & ~modifierOf(event.code);
    m_heldKey = event.code == m_heldKey ? 0 : m_heldKey;
    if (down && app.panel.isTyping()) {
        app.panel.type(lettersOf(static_cast<SDL_Scancode>(event.code), m_modifiers));
        return true;
    }
    // A modifier goes on to the actions too, so that it is still held when the field lets the keys go.
    if (!down || !app.typing || app.panel.isOpen() || modifierOf(event.code) != 0) {
        return false;
    }
    if ((m_modifiers & SDL_KMOD_CTRL) != 0 && event.code == SDL_SCANCODE_S) { // What is typed is kept, and then saved.
        m_typed += edit_key::kEnter;
        return false;
    }
    const std::string letters = editOf(event.code, m_modifiers);
    const bool endsField = letters.find_first_of("\t\n\x1b") != std::string::npos;
    m_typed += letters;
    m_heldKey = endsField ? 0 : event.code;
    m_heldTicks = 0;
    return true;
}

std::string Typing::takeTyped() {
    m_heldTicks += m_heldKey != 0 ? 1 : 0;
    if (m_heldKey != 0 && m_heldTicks > kTicksBeforeRepeat && m_heldTicks % 2 == 0) {
        m_typed += editOf(m_heldKey, m_modifiers);
    }
    return std::exchange(m_typed, {});
}

} // namespace kke
