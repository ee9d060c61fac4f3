#include "tools/Controls.h"

namespace sandbox::tools {
namespace {

std::vector<kke::Binding> keysOf(Modifier modifier) {
    constexpr std::array<std::string_view, 3> kNames{"Ctrl", "Shift", "Alt"};
    const std::string name(kNames.at(static_cast<std::size_t>(modifier)));
    return {kke::bind::key("Left " + name), kke::bind::key("Right " + name)};
}

} // namespace

std::vector<kke::Binding> chord(std::initializer_list<Modifier> modifiers, const kke::Binding& control) {
    std::vector<kke::Binding> bindings{control};
    for (const Modifier modifier : modifiers) {
        for (const kke::Binding& binding : std::exchange(bindings, {})) {
            for (const kke::Binding& key : keysOf(modifier)) {
                bindings.push_back(binding.with(key));
            }
        }
    }
    return bindings;
}

std::vector<kke::Binding> either(std::vector<kke::Binding> first, const std::vector<kke::Binding>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Controls::Controls(kke::InputMap& input) {
    using namespace kke::bind;
    using enum kke::AxisDirection;
    using enum kke::ActionType;

    click = input.define({"edit.click", "Select, drag or put down", {mouse("left")}});
    shift = input.define({"edit.shift", "Faster, add or reverse", either(keysOf(Modifier::Shift), {pad("leftstick")})});
    control = input.define({"edit.flip", "Flip snapping while held", keysOf(Modifier::Control)});
    cancel = input.define({"edit.cancel", "Cancel", {key("Escape"), pad("b")}});

    fly = input.define(
        {"edit.fly",
         "Fly",
         {key("W").towards(Up), key("S").towards(Down), key("A").towards(Left), key("D").towards(Right), leftStick()},
         Axis2D});
    rise = input.define({"edit.rise",
                         "Fly down or up",
                         {key("Q").towards(Left), key("E").towards(Right), pad("lefttrigger").towards(Left),
                          pad("righttrigger").towards(Right)},
                         Axis1D});
    look = input.define({"edit.look", "Look round", {mouse("right")}});
    orbit = input.define({"edit.orbit", "Orbit", either({mouse("middle")}, chord({Modifier::Alt}, mouse("left")))});
    pan = input.define(
        {"edit.pan", "Pan",
         either(chord({Modifier::Shift}, mouse("middle")), chord({Modifier::Alt, Modifier::Shift}, mouse("left")))});
    motion = input.define({"edit.motion", "", {mouseMotion()}, Axis2D});
    steer = input.define({"edit.steer", "Turn the camera", {rightStick()}, Axis2D});
    zoom = input.define({"edit.zoom", "Zoom", {wheel()}, Axis1D});
    focus = input.define({"edit.focus", "Show the selection", {key("F"), key("Keypad ."), pad("rightstick")}});
    top = input.define({"edit.top", "View from above", {key("T"), key("Keypad 7"), pad("y")}});
}

} // namespace sandbox::tools
