#pragma once

#include <kke/input/InputMap.h>

#include <span>
#include <vector>

namespace kke::input {

/// Null when the slot is empty.
[[nodiscard]] const Binding* findInSlot(std::span<const Binding> bindings, ActionType type, const BindingSlot& slot);

/// What an event means to a player who is choosing a control for a slot.
struct Choice {
    enum class Outcome { Waiting, Cancelled, Chosen };

    Outcome outcome = Outcome::Waiting;
    ControlSource source;
    std::optional<ControlSource> sourceY;
};

/// `before` is what the event's control read until now.
[[nodiscard]] Choice choiceFrom(const DeviceEvent& event, float before, ActionType type, const BindingSlot& slot);

/// `bindings` with the chosen control in the slot, which keeps its trigger and its tuning.
[[nodiscard]] std::vector<Binding> withChoice(std::vector<Binding> bindings, ActionType type, const BindingSlot& slot,
                                              const Choice& choice);

/// Whether one press sets off both. A tap and a hold of the same key do not clash.
[[nodiscard]] bool bindingsClash(const Binding& a, const Binding& b);

} // namespace kke::input
