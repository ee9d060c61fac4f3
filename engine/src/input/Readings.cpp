#include "input/Readings.h"

#include "input/ControlKinds.h"

#include <algorithm>
#include <cmath>

namespace kke::input {
namespace {

bool pointsDown(ControlKind kind) {
    return kind == ControlKind::MouseMotion || kind == ControlKind::PadAxis || kind == ControlKind::JoyAxis ||
           kind == ControlKind::TouchY;
}

} // namespace

void Readings::apply(const DeviceEvent& event) {
    using enum DeviceEvent::Type;
    switch (event.type) {
    case Control:
        m_values[ControlId::of(event)] = isBounded(event.kind) ? std::clamp(event.value.x, -1.0f, 1.0f) : event.value.x;
        break;
    case Motion:
    case Wheel: {
        const ControlKind kind = event.type == Motion ? ControlKind::MouseMotion : ControlKind::MouseWheel;
        m_values[{kind, 0}] += event.value.x;
        m_values[{kind, 1}] += event.value.y;
        break;
    }
    case Unplugged:
    case FocusLost:
        std::erase_if(m_values, [&](const auto& entry) { return entry.first.device == event.device; });
        break;
    case Position:
    case Plugged:
        break;
    }
}

void Readings::clearMovement() {
    for (auto& [control, value] : m_values) {
        value = isRelative(control.kind) ? 0 : value;
    }
}

float Readings::of(const ControlId& control) const {
    const auto found = m_values.find(control);
    return found == m_values.end() ? 0 : found->second;
}

float Readings::of(const ControlSource& source) const {
    const bool anyDevice = source.device == 0 || source.deviceClass() == DeviceClass::KeyboardMouse;
    float furthest = 0;
    for (auto entry = m_values.lower_bound({source.kind, source.code, 0});
         entry != m_values.end() && entry->first.kind == source.kind && entry->first.code == source.code; ++entry) {
        const bool whole = source.half == 0 || isDigital(source.kind);
        const float value = whole ? entry->second : std::max(entry->second * static_cast<float>(source.half), 0.0f);
        if ((anyDevice || entry->first.device == source.device) && std::abs(value) > std::abs(furthest)) {
            furthest = value;
        }
    }
    return furthest;
}

Vec2 Readings::shaped(const Binding& binding) const {
    Vec2 raw{of(binding.source), 0};
    if (binding.sourceY) {
        raw.y = of(*binding.sourceY) * (pointsDown(binding.sourceY->kind) ? -1.0f : 1.0f);
    }
    const float length = glm::length(raw);
    if (length <= binding.deadzone) {
        return Vec2(0);
    }
    float wanted = length;
    if (isBounded(binding.source.kind)) {
        wanted = (std::min(length, 1.0f) - binding.deadzone) / (1 - binding.deadzone);
    }
    if (binding.curve != 1) {
        wanted = std::min(std::pow(wanted, binding.curve), 1e9f);
    }
    return raw * (wanted / length);
}

bool Readings::modifiersHeld(const Binding& binding) const {
    return std::ranges::all_of(binding.modifiers,
                               [&](const ControlSource& modifier) { return std::abs(of(modifier)) >= 0.5f; });
}

} // namespace kke::input
