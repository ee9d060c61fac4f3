#include "app/Devices.h"

#include <SDL3/SDL_init.h>

#include <algorithm>
#include <utility>

namespace kke {
namespace {

float axisPosition(Sint16 value) {
    return std::max(static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX, -1.0f);
}

PadFamily familyOf(SDL_Gamepad* pad) {
    switch (SDL_GetGamepadButtonLabel(pad, SDL_GAMEPAD_BUTTON_SOUTH)) {
    case SDL_GAMEPAD_BUTTON_LABEL_CROSS:
        return PadFamily::PlayStation;
    case SDL_GAMEPAD_BUTTON_LABEL_B:
        return PadFamily::Nintendo;
    default:
        return PadFamily::Xbox;
    }
}

} // namespace

// Without it the keyboard and mouse still work, so a failure is no error.
Devices::Devices() {
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
}

// Quitting the subsystem closes what is open.
Devices::~Devices() {
    SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
}

void Devices::translate(const SDL_Event& event, float pixelDensity, std::vector<DeviceEvent>& out) {
    switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        if (!event.key.repeat) {
            out.push_back(DeviceEvent::key(event.key.scancode, event.key.down));
        }
        break;
    case SDL_EVENT_MOUSE_MOTION:
        out.push_back(DeviceEvent::mouseMotion({event.motion.xrel, event.motion.yrel}));
        out.push_back(DeviceEvent::mousePosition(Vec2(event.motion.x, event.motion.y) * pixelDensity));
        break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        out.push_back(DeviceEvent::mousePosition(Vec2(event.button.x, event.button.y) * pixelDensity));
        out.push_back(DeviceEvent::mouseButton(event.button.button, event.button.down));
        break;
    case SDL_EVENT_MOUSE_WHEEL:
        out.push_back(DeviceEvent::mouseWheel({event.wheel.x, event.wheel.y}));
        break;
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        out.push_back(DeviceEvent::focusLost());
        break;
    case SDL_EVENT_JOYSTICK_ADDED:
        plug(event.jdevice.which, out);
        break;
    case SDL_EVENT_JOYSTICK_REMOVED:
        unplug(event.jdevice.which, out);
        break;
    default:
        translateControl(event, out);
    }
}

void Devices::translateControl(const SDL_Event& event, std::vector<DeviceEvent>& out) const {
    const auto add = [&](SDL_JoystickID id, ControlKind kind, int code, float reading) {
        // A pad also reports as a joystick, which would count each press twice.
        const int number = numberOf(id);
        const bool asJoystick = kind == ControlKind::JoyAxis || kind == ControlKind::JoyButton;
        if (number != 0 && asJoystick == (m_slots[number - 1].pad == nullptr)) {
            out.push_back(DeviceEvent::control(kind, number, code, reading));
        }
    };
    switch (event.type) {
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        add(event.gbutton.which, ControlKind::PadButton, event.gbutton.button, event.gbutton.down ? 1 : 0);
        break;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        add(event.gaxis.which, ControlKind::PadAxis, event.gaxis.axis, axisPosition(event.gaxis.value));
        break;
    case SDL_EVENT_GAMEPAD_SENSOR_UPDATE:
        for (int axis = 0; axis < 3; ++axis) {
            add(event.gsensor.which, event.gsensor.sensor == SDL_SENSOR_GYRO ? ControlKind::Gyro : ControlKind::Accel,
                axis, event.gsensor.data[axis]);
        }
        break;
    case SDL_EVENT_GAMEPAD_TOUCHPAD_DOWN:
    case SDL_EVENT_GAMEPAD_TOUCHPAD_MOTION:
    case SDL_EVENT_GAMEPAD_TOUCHPAD_UP: {
        const SDL_GamepadTouchpadEvent& touch = event.gtouchpad;
        const Vec2 place = event.type == SDL_EVENT_GAMEPAD_TOUCHPAD_UP ? Vec2(0) : Vec2(touch.x, touch.y) * 2.0f - 1.0f;
        add(touch.which, ControlKind::TouchX, touch.finger, place.x);
        add(touch.which, ControlKind::TouchY, touch.finger, place.y);
        break;
    }
    case SDL_EVENT_JOYSTICK_BUTTON_DOWN:
    case SDL_EVENT_JOYSTICK_BUTTON_UP:
        add(event.jbutton.which, ControlKind::JoyButton, event.jbutton.button, event.jbutton.down ? 1 : 0);
        break;
    case SDL_EVENT_JOYSTICK_AXIS_MOTION:
        add(event.jaxis.which, ControlKind::JoyAxis, event.jaxis.axis, axisPosition(event.jaxis.value));
        break;
    case SDL_EVENT_JOYSTICK_HAT_MOTION:
        if (const int number = numberOf(event.jhat.which); number != 0 && m_slots[number - 1].pad == nullptr) {
            out.push_back(DeviceEvent::joyHat(number, event.jhat.hat, event.jhat.value));
        }
        break;
    default:
        break;
    }
}

void Devices::plug(SDL_JoystickID id, std::vector<DeviceEvent>& out) {
    if (numberOf(id) != 0) {
        return;
    }
    Slot slot{.id = id, .pad = SDL_IsGamepad(id) ? SDL_OpenGamepad(id) : nullptr};
    if (slot.pad != nullptr) {
        SDL_SetGamepadSensorEnabled(slot.pad, SDL_SENSOR_GYRO, true); // Each fails harmlessly on a pad that has none.
        SDL_SetGamepadSensorEnabled(slot.pad, SDL_SENSOR_ACCEL, true);
    } else if (slot.joystick = SDL_OpenJoystick(id); slot.joystick == nullptr) {
        return;
    }
    const int free = numberOf(0);
    (free != 0 ? m_slots[free - 1] : m_slots.emplace_back()) = slot;
    out.push_back(slot.pad != nullptr ? DeviceEvent::plugged(numberOf(id), familyOf(slot.pad))
                                      : joystickPlugged(numberOf(id)));
}

void Devices::unplug(SDL_JoystickID id, std::vector<DeviceEvent>& out) {
    if (const int number = numberOf(id); number != 0) {
        const Slot slot = std::exchange(m_slots[number - 1], {});
        slot.pad != nullptr ? SDL_CloseGamepad(slot.pad) : SDL_CloseJoystick(slot.joystick);
        out.push_back(DeviceEvent::unplugged(number));
    }
}

int Devices::numberOf(SDL_JoystickID id) const {
    const auto found = std::ranges::find(m_slots, id, &Slot::id);
    return found == m_slots.end() ? 0 : static_cast<int>(found - m_slots.begin()) + 1;
}

} // namespace kke
