#include "input/ControlKinds.h"

#include <kke/core/Result.h>
#include <kke/input/Binding.h>

#include <cmath>

namespace kke {
namespace {

ControlSource named(ControlKind kind, std::string_view name) {
    const std::optional<int> codeOfKnownName = controlCode(kind, name);
    KKE_ASSERT(codeOfKnownName);
    return {.kind = kind, .code = *codeOfKnownName};
}

Binding pairOf(ControlKind kind, int codeOfX, float deadzone) {
    return {.source = {kind, codeOfX}, .sourceY = ControlSource{kind, codeOfX + 1}, .deadzone = deadzone};
}

} // namespace

DeviceClass ControlSource::deviceClass() const {
    const bool onDesk = kind == ControlKind::Key || kind == ControlKind::MouseButton || isRelative(kind);
    return onDesk ? DeviceClass::KeyboardMouse : DeviceClass::Pad;
}

Binding Binding::on(BindingTrigger newTrigger) const {
    Binding changed = *this;
    changed.trigger = newTrigger;
    return changed;
}

Binding Binding::with(const Binding& modifier) const {
    Binding changed = *this;
    changed.modifiers.push_back(modifier.source);
    return changed;
}

Binding Binding::towards(AxisDirection newDirection) const {
    Binding changed = *this;
    changed.component = newDirection == AxisDirection::Up || newDirection == AxisDirection::Down ? 1 : 0;
    changed.scale =
        std::copysign(scale, newDirection == AxisDirection::Down || newDirection == AxisDirection::Left ? -1.f : 1.f);
    changed.invert = false;
    return changed;
}

AxisDirection Binding::direction() const {
    const bool oneWay = isDigital(source.kind) || isTrigger(source.kind, source.code) || source.half != 0;
    if (sourceY || !oneWay) {
        return AxisDirection::None;
    }
    const bool negative = (scale < 0) != invert;
    if (component == 1) {
        return negative ? AxisDirection::Down : AxisDirection::Up;
    }
    return negative ? AxisDirection::Left : AxisDirection::Right;
}

namespace bind {

Binding key(std::string_view name) {
    return {.source = named(ControlKind::Key, name)};
}

Binding mouse(std::string_view button) {
    return {.source = named(ControlKind::MouseButton, button)};
}

Binding mouseMotion() {
    return pairOf(ControlKind::MouseMotion, 0, 0);
}

Binding wheel(int half) {
    return {.source = {.kind = ControlKind::MouseWheel, .code = 1, .half = half}};
}

Binding pad(std::string_view name, int half) {
    if (const auto axis = controlCode(ControlKind::PadAxis, name)) {
        return {.source = {.kind = ControlKind::PadAxis, .code = *axis, .half = half},
                .deadzone = isTrigger(ControlKind::PadAxis, *axis) ? 0 : kStickDeadzone};
    }
    return {.source = named(ControlKind::PadButton, name)};
}

Binding leftStick() {
    return pairOf(ControlKind::PadAxis, 0, kStickDeadzone);
}

Binding rightStick() {
    return pairOf(ControlKind::PadAxis, 2, kStickDeadzone);
}

} // namespace bind

} // namespace kke
