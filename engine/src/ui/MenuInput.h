#pragma once

#include <kke/input/InputMap.h>

#include <array>

namespace kke {

/// What a player asks of a menu in one tick.
struct MenuCommands {
    int down = 0;          ///< -1, 0 or 1; it repeats while held.
    int right = 0;         ///< The same.
    int page = 0;          ///< The same.
    bool repeated = false; ///< One of those three comes from holding, not from a press.
    bool accept = false;
    bool back = false;
    bool toggle = false;

    Vec2 area{0};    ///< The picture's size in points.
    Vec2 pointer{0}; ///< Points.
    bool pointerMoved = false;
    bool click = false;
    bool dragging = false;
    float wheel = 0; ///< Notches upwards.
};

/// Reads the standard ui.* actions.
class MenuInput {
public:
    explicit MenuInput(InputMap& input);

    void setZoom(float zoom) { m_zoom = zoom; }

    /// Once a tick.
    [[nodiscard]] MenuCommands read(const Actions& actions);

private:
    struct Repeater {
        ActionId action;
        int ticksHeld = 0;
    };

    ActionId m_toggle;
    std::array<Repeater, 4> m_arrows; ///< Up, down, left, right.
    ActionId m_accept;
    ActionId m_back;
    std::array<Repeater, 2> m_pages;
    ActionId m_click;
    ActionId m_scroll;
    Vec2 m_lastPointer{-1};
    float m_zoom = 1;
};

} // namespace kke
