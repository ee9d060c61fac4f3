#include <kke/input/InputMap.h>

namespace kke {
namespace {

using bind::key;
using bind::mouse;
using bind::pad;

std::vector<ActionDefinition> playActions() {
    using enum AxisDirection;
    return {
        {"move",
         "Move",
         {key("W").towards(Up), key("S").towards(Down), key("A").towards(Left), key("D").towards(Right),
          key("Up").towards(Up), key("Down").towards(Down), key("Left").towards(Left), key("Right").towards(Right),
          bind::leftStick()},
         ActionType::Axis2D},
        {"look", "Look", {bind::mouseMotion()}, ActionType::Axis2D},
        {"look.rate", "Turn the camera", {bind::rightStick()}, ActionType::Axis2D},
        {"jump", "Jump", {key("Space"), pad("a")}},
        {"sprint",
         "Run",
         {key("Left Shift").on(BindingTrigger::Continuous), pad("leftstick").on(BindingTrigger::Toggle)}},
        {"walk",
         "Walk",
         {key("Left Alt").on(BindingTrigger::Continuous), pad("leftshoulder").on(BindingTrigger::Continuous)}},
        {"crouch", "Crouch", {key("C").on(BindingTrigger::Toggle), pad("b").on(BindingTrigger::Toggle)}},
        {"fire", "Fire", {mouse("left"), pad("righttrigger")}},
        {"aim",
         "Aim",
         {mouse("right").on(BindingTrigger::Continuous), pad("lefttrigger").on(BindingTrigger::Continuous)}},
        {"interact", "Interact", {key("E"), pad("y")}},
        {"camera.toggle", "Change the view", {key("V"), pad("rightstick")}},
        {"audio.ping", "Ping the surroundings", {key("Q"), pad("dpdown")}},
    };
}

std::vector<ActionDefinition> menuActions() {
    std::vector<ActionDefinition> actions{
        {"ui.menu", "Open the menu", {key("Escape"), key("F3"), pad("back"), pad("start")}},
        {"ui.up", "Up", {key("Up"), key("W"), pad("dpup"), pad("lefty", -1)}},
        {"ui.down", "Down", {key("Down"), key("S"), pad("dpdown"), pad("lefty", 1)}},
        {"ui.left", "Left", {key("Left"), key("A"), pad("dpleft"), pad("leftx", -1)}},
        {"ui.right", "Right", {key("Right"), key("D"), pad("dpright"), pad("leftx", 1)}},
        {"ui.accept", "Select", {key("Return"), key("Space"), key("Keypad Enter"), pad("a")}},
        {"ui.back", "Back", {key("Escape"), key("Backspace"), mouse("right"), pad("b")}},
        {"ui.prev", "Page up", {key("PageUp"), pad("leftshoulder")}},
        {"ui.next", "Page down", {key("PageDown"), pad("rightshoulder")}},
        {"ui.click", "", {mouse("left")}},
        {"ui.scroll", "", {bind::wheel()}, ActionType::Axis1D},
    };
    for (ActionDefinition& action : actions) {
        action.inMenus = true;
    }
    return actions;
}

} // namespace

std::optional<ActionDefinition> standardAction(std::string_view id) {
    for (ActionDefinition& action : id.starts_with("ui.") ? menuActions() : playActions()) {
        if (action.id == id) {
            return std::move(action);
        }
    }
    return std::nullopt;
}

} // namespace kke
