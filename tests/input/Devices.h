#pragma once

#include <kke/input/InputMap.h>

#include <string_view>

namespace kke::test {

/// An InputMap worked by the names of its controls.
struct Devices {
    InputMap input;

    void key(std::string_view name, bool down) {
        input.handle(DeviceEvent::key(controlCode(ControlKind::Key, name).value(), down));
    }
    void button(std::string_view name, bool down, int pad = 1) {
        input.handle(DeviceEvent::padButton(pad, controlCode(ControlKind::PadButton, name).value(), down));
    }
    void axis(std::string_view name, float position, int pad = 1) {
        input.handle(DeviceEvent::padAxis(pad, controlCode(ControlKind::PadAxis, name).value(), position));
    }
    void tapKey(std::string_view name) {
        key(name, true);
        key(name, false);
    }
    Actions tick() { return input.tick()[0]; }
};

} // namespace kke::test
