#include <kke/input/DeviceEvent.h>

namespace kke {

DeviceEvent DeviceEvent::control(ControlKind kind, int device, int code, float reading) {
    return {.kind = kind, .code = code, .device = device, .value = {reading, 0}};
}

DeviceEvent DeviceEvent::key(int scancode, bool down) {
    return control(ControlKind::Key, 0, scancode, down ? 1 : 0);
}

DeviceEvent DeviceEvent::mouseButton(int button, bool down) {
    return control(ControlKind::MouseButton, 0, button, down ? 1 : 0);
}

DeviceEvent DeviceEvent::mouseMotion(Vec2 pixels) {
    return {.type = Type::Motion, .kind = ControlKind::MouseMotion, .value = pixels};
}

DeviceEvent DeviceEvent::mouseWheel(Vec2 notches) {
    return {.type = Type::Wheel, .kind = ControlKind::MouseWheel, .value = notches};
}

DeviceEvent DeviceEvent::mousePosition(Vec2 pixels) {
    return {.type = Type::Position, .value = pixels};
}

DeviceEvent DeviceEvent::padButton(int pad, int button, bool down) {
    return control(ControlKind::PadButton, pad, button, down ? 1 : 0);
}

DeviceEvent DeviceEvent::padAxis(int pad, int axis, float position) {
    return control(ControlKind::PadAxis, pad, axis, position);
}

DeviceEvent DeviceEvent::joyHat(int device, int hat, int directions) {
    return control(ControlKind::JoyHat, device, hat, static_cast<float>(directions));
}

DeviceEvent DeviceEvent::plugged(int pad, PadFamily family) {
    return {.type = Type::Plugged, .device = pad, .family = family};
}

DeviceEvent DeviceEvent::unplugged(int pad) {
    return {.type = Type::Unplugged, .device = pad};
}

DeviceEvent DeviceEvent::focusLost() {
    return {.type = Type::FocusLost};
}

} // namespace kke
