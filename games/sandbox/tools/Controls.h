#pragma once

#include <kke/input/InputMap.h>

#include <initializer_list>

namespace sandbox::tools {

enum class Modifier { Control, Shift, Alt };

/// The control with these modifiers, on either side of the keyboard.
[[nodiscard]] std::vector<kke::Binding> chord(std::initializer_list<Modifier> modifiers, const kke::Binding& control);

/// The bindings of both.
[[nodiscard]] std::vector<kke::Binding> either(std::vector<kke::Binding> first,
                                               const std::vector<kke::Binding>& second);

/// The actions of the pointer and the camera. Those that do one thing when pressed are Shortcuts.
struct Controls {
    explicit Controls(kke::InputMap& input);

    kke::ActionId click;
    kke::ActionId shift;
    kke::ActionId control;
    kke::ActionId cancel;

    kke::ActionId fly;
    kke::ActionId rise;
    kke::ActionId look;
    kke::ActionId orbit;
    kke::ActionId pan;
    kke::ActionId motion;
    kke::ActionId steer;
    kke::ActionId zoom;
    kke::ActionId focus;
    kke::ActionId top;
};

} // namespace sandbox::tools
