#pragma once

#include <kke/input/Binding.h>

#include <compare>
#include <map>

namespace kke::input {

/// One control of one device.
struct ControlId {
    ControlKind kind = ControlKind::Key;
    int code = 0;
    int device = 0;

    [[nodiscard]] static ControlId of(const DeviceEvent& event) { return {event.kind, event.code, event.device}; }
    auto operator<=>(const ControlId&) const = default;
};

/// Where each of a player's controls stands now, and how far the mouse and wheel have moved in this tick.
class Readings {
public:
    /// Takes events of every type. A hat must already be split into its four directions.
    void apply(const DeviceEvent& event);

    /// Forgets the mouse's and the wheel's movement.
    void clearMovement();

    [[nodiscard]] float of(const ControlId& control) const;

    /// Of several devices that fit, the one pushed furthest counts.
    [[nodiscard]] float of(const ControlSource& source) const;

    /// The binding's source or pair after its dead zone and curve, and before scale and invert.
    [[nodiscard]] Vec2 shaped(const Binding& binding) const;

    [[nodiscard]] bool modifiersHeld(const Binding& binding) const;

private:
    std::map<ControlId, float> m_values;
};

} // namespace kke::input
