#pragma once

// What keyboards, mice, pads and joysticks report. Codes are SDL3's numbers and names are SDL's, with no SDL needed.
//
//     input.handle(DeviceEvent::key(44, true));             // Space goes down
//     input.handle(DeviceEvent::padAxis(1, 0, -0.5f));      // the first pad's left stick, half way left

#include <kke/core/Math.h>

#include <optional>
#include <string_view>

namespace kke {

/// A sort of control, and what its code means.
enum class ControlKind {
    Key,         ///< A scancode.
    MouseButton, ///< 1 left, 2 middle, 3 right, 4 and 5 at the side.
    MouseWheel,  ///< 0 sideways, 1 away from the user; in notches.
    MouseMotion, ///< 0 right, 1 down; in pixels.
    PadButton,   ///< An SDL_GamepadButton.
    PadAxis,     ///< An SDL_GamepadAxis. Sticks are -1..1 with y down; triggers are 0..1.
    JoyButton,
    JoyAxis,
    JoyHat, ///< Four times the hat's index, plus 0 up, 1 right, 2 down or 3 left.
    Gyro,   ///< 0 pitch, 1 yaw, 2 roll; in radians a second.
    Accel,  ///< 0 x, 1 y, 2 z; in m/s².
    TouchX, ///< A finger's index on a pad's touchpad; -1..1, and 0 when it is lifted.
    TouchY,
};

/// Decides what is printed on a pad's buttons.
enum class PadFamily { Xbox, PlayStation, Nintendo };

struct DeviceEvent {
    enum class Type {
        Control,   ///< The control `kind`, `code` of `device` now reads `value.x`. A JoyHat is sent with joyHat().
        Motion,    ///< The mouse moved by `value`.
        Wheel,     ///< The wheel turned by `value`.
        Position,  ///< The pointer is at `value`, in the picture's pixels from its top left.
        Plugged,   ///< `device` is a pad of `family`; with a Joy `kind`, a joystick. Any first event says so too.
        Unplugged, ///< Lets go of everything on `device`.
        FocusLost, ///< Lets go of everything on the keyboard and mouse.
    };

    Type type = Type::Control;
    ControlKind kind = ControlKind::Key;
    int code = 0;
    int device = 0; ///< Pads and joysticks share the numbers from 1; the keyboard and mouse are 0.
    Vec2 value{0};
    PadFamily family = PadFamily::Xbox;

    [[nodiscard]] static DeviceEvent key(int scancode, bool down);
    [[nodiscard]] static DeviceEvent mouseButton(int button, bool down);
    [[nodiscard]] static DeviceEvent mouseMotion(Vec2 pixels);
    [[nodiscard]] static DeviceEvent mouseWheel(Vec2 notches);
    [[nodiscard]] static DeviceEvent mousePosition(Vec2 pixels);
    [[nodiscard]] static DeviceEvent padButton(int pad, int button, bool down);
    [[nodiscard]] static DeviceEvent padAxis(int pad, int axis, float position);
    [[nodiscard]] static DeviceEvent plugged(int pad, PadFamily family = PadFamily::Xbox);
    [[nodiscard]] static DeviceEvent unplugged(int pad);
    [[nodiscard]] static DeviceEvent focusLost();

    /// `directions` holds SDL's bits: 1 up, 2 right, 4 down, 8 left.
    [[nodiscard]] static DeviceEvent joyHat(int device, int hat, int directions);

    /// For the other kinds: joystick buttons and axes, sensors and touchpads.
    [[nodiscard]] static DeviceEvent control(ControlKind kind, int device, int code, float reading);

    [[nodiscard]] bool operator==(const DeviceEvent&) const = default;
};

/// The name of a key ("Left Shift"), mouse button ("left"), pad button ("dpup") or pad axis ("leftx"); else empty.
[[nodiscard]] std::string_view controlName(ControlKind kind, int code);

/// The reverse, in any letter case. It also takes short names, such as "Shift" (the left one), "Enter" and "rb".
[[nodiscard]] std::optional<int> controlCode(ControlKind kind, std::string_view name);

} // namespace kke
