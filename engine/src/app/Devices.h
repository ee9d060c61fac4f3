#pragma once

#include <kke/input/DeviceEvent.h>

#include <SDL3/SDL_events.h>

#include <vector>

namespace kke {

/// Its `kind` tells a stick, a throttle or a wheel from a pad.
[[nodiscard]] inline DeviceEvent joystickPlugged(int device) {
    return {.type = DeviceEvent::Type::Plugged, .kind = ControlKind::JoyButton, .device = device};
}

/// Opens pads and joysticks as they are plugged in, and turns SDL's events into the engine's.
class Devices {
public:
    Devices();
    ~Devices();
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;

    /// Appends what the event means, if anything. `pixelDensity` is the picture's pixels for each unit of the window.
    void translate(const SDL_Event& event, float pixelDensity, std::vector<DeviceEvent>& out);

private:
    /// Its number is its place in the list, from 1. A new one takes the first free place.
    struct Slot {
        SDL_JoystickID id = 0;
        SDL_Gamepad* pad = nullptr;
        SDL_Joystick* joystick = nullptr; ///< Only for what SDL does not know as a pad.
    };

    void plug(SDL_JoystickID id, std::vector<DeviceEvent>& out);
    void unplug(SDL_JoystickID id, std::vector<DeviceEvent>& out);
    void translateControl(const SDL_Event& event, std::vector<DeviceEvent>& out) const;

    /// 0 when it is not open.
    [[nodiscard]] int numberOf(SDL_JoystickID id) const;

    std::vector<Slot> m_slots;
};

} // namespace kke
