#pragma once

// A binding ties a control to an action. The `bind` functions write the usual ones:
//
//     bind::key("Space")
//     bind::pad("leftstick").on(BindingTrigger::Toggle)
//     bind::key("S").with(bind::key("Left Ctrl"))
//     bind::key("W").towards(AxisDirection::Up)

#include <kke/input/DeviceEvent.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

/// Prompts and the Controls page tell these two apart. Joysticks count as pads.
enum class DeviceClass { KeyboardMouse, Pad };

/// One control of a device, or one half of an axis.
struct ControlSource {
    ControlKind kind = ControlKind::Key;
    int code = 0;
    int device = 0; ///< Only this pad or joystick; 0 is any of the player's.
    int half = 0;   ///< 1 reads only the positive half of an axis, and -1 the negative half as a positive number.

    [[nodiscard]] DeviceClass deviceClass() const;
    [[nodiscard]] bool operator==(const ControlSource&) const = default;
};

enum class BindingTrigger {
    Press,      ///< On while it is down. A chord's modifiers must go down first.
    Release,    ///< For one tick, when it is let go.
    Hold,       ///< On from `holdTime` after the press.
    Tap,        ///< For one tick, when it is let go within `tapTime`.
    DoubleTap,  ///< On while it is down, if it was also pressed within `doubleTapWindow` before.
    Continuous, ///< On while it and its modifiers are down, in whichever order.
    Toggle,     ///< Each press turns it on or off.
};

/// The way in which a key or button pushes an axis action. A 1D action uses Left and Right.
enum class AxisDirection { None, Up, Down, Left, Right };

struct Binding {
    ControlSource source;
    /// Makes a pair for a 2D action, with a round dead zone. The y of a stick or the mouse is turned to point up.
    std::optional<ControlSource> sourceY;
    std::vector<ControlSource> modifiers; ///< Of the bindings of one control, those with most modifiers held win.
    BindingTrigger trigger = BindingTrigger::Press;
    int component = 0; ///< What a single source drives in a 2D action: 0 is x and 1 is y.
    float scale = 1;
    bool invert = false;          ///< Flips a single source, or the y of a pair.
    float deadzone = 0;           ///< 0..0.95. The rest of the travel is stretched to start from 0.
    float curve = 1;              ///< 0.1..10: an exponent, for finer control near the centre.
    float threshold = 0.5f;       ///< 0.01..1: from here on an axis counts as down.
    float holdTime = 0.35f;       ///< s
    float tapTime = 0.25f;        ///< s
    float doubleTapWindow = 0.3f; ///< s

    /// Each gives a changed copy.
    [[nodiscard]] Binding on(BindingTrigger newTrigger) const;
    [[nodiscard]] Binding with(const Binding& modifier) const;
    [[nodiscard]] Binding towards(AxisDirection newDirection) const;

    /// What towards() set. None for a pair or a whole axis, which push both ways.
    [[nodiscard]] AxisDirection direction() const;

    [[nodiscard]] bool operator==(const Binding&) const = default;
};

/// What a player calls the control: "Shift", "Left click", "RB" or, on another pad, "R1".
[[nodiscard]] std::string controlLabel(const ControlSource& source, PadFamily family = PadFamily::Xbox);

/// Names are those of controlName(), and an unknown one is a bug. For a user's text, ask controlCode().
namespace bind {

[[nodiscard]] Binding key(std::string_view name);
[[nodiscard]] Binding mouse(std::string_view button);
[[nodiscard]] Binding mouseMotion();
[[nodiscard]] Binding wheel(int half = 0);

/// A button or an axis.
[[nodiscard]] Binding pad(std::string_view name, int half = 0);
[[nodiscard]] Binding leftStick();
[[nodiscard]] Binding rightStick();

} // namespace bind

} // namespace kke
