#pragma once

#include <kke/core/Handle.h>
#include <kke/core/Math.h>

#include <array>
#include <string_view>
#include <vector>

namespace kke {

using ActionId = Handle<struct ActionTag>;

/// Whose buttons a player sees in prompts: those of the device used last.
enum class InputStyle { Keyboard, Xbox, PlayStation, Nintendo };

inline constexpr std::array<std::string_view, 4> kInputStyleNames{"keyboard", "xbox", "playstation", "nintendo"};

/// One action during one tick. A tap shorter than a tick is pressed, held and released in the same one.
struct ActionState {
    Vec2 axis{0}; ///< A button or a 1D action uses x only.
    bool held = false;
    bool pressed = false;
    bool released = false;

    [[nodiscard]] bool operator==(const ActionState&) const = default;
};

/// All that one player does during one tick. An InputMap makes it from devices; an autopilot fills it in:
///
///     Actions actions;
///     actions.setAxis(move, {0, 1});
///     actions.tap(bark);
class Actions {
public:
    Vec2 pointer{-1};            ///< Pixels from the picture's top left; negative while the mouse is captured.
    Vec2 pictureSize{1280, 720}; ///< Pixels. It is here so that a replay clicks the same things in any window.
    InputStyle style = InputStyle::Keyboard;

    /// An action that was never set is at rest.
    [[nodiscard]] ActionState state(ActionId action) const;

    [[nodiscard]] bool held(ActionId action) const { return state(action).held; }
    [[nodiscard]] bool pressed(ActionId action) const { return state(action).pressed; }
    [[nodiscard]] bool released(ActionId action) const { return state(action).released; }

    /// 0..1 for a button, where a pad's trigger gives the values between; -1..1 for a 1D action.
    [[nodiscard]] float value(ActionId action) const { return state(action).axis.x; }

    /// x is right and y is up or forward. Keys and sticks give a length of 1 at most; the mouse gives pixels.
    [[nodiscard]] Vec2 axis(ActionId action) const { return state(action).axis; }

    void set(ActionId action, const ActionState& newState);
    void setAxis(ActionId action, Vec2 newAxis);
    void hold(ActionId action);
    void tap(ActionId action);

    [[nodiscard]] bool operator==(const Actions&) const = default;

private:
    std::vector<ActionState> m_states; ///< By id. The last is never at rest, so that equal content compares equal.
};

} // namespace kke
