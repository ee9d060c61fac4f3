#include <kke/world/PlayerControls.h>

namespace kke {
namespace {

ActionId defineOnce(InputMap& input, ActionDefinition definition) {
    const ActionId existing = input.find(definition.id);
    return existing == ActionId() ? input.define(std::move(definition)) : existing;
}

} // namespace

PlayerControls::PlayerControls(InputMap& input, const PlayerControlsSettings& settings)
    : move(input.defineStandard("move")),
      look(input.defineStandard("look")),
      lookRate(input.defineStandard("look.rate")),
      jump(input.defineStandard("jump")),
      sprint(input.defineStandard("sprint")),
      walk(input.defineStandard("walk")),
      crouch(input.defineStandard("crouch")),
      viewToggle(settings.viewToggle ? input.defineStandard("camera.toggle") : ActionId()) {
    if (settings.zoom) {
        zoomIn = defineOnce(input, {"camera.zoomIn", "Zoom in", {bind::key("X"), bind::pad("righttrigger")}});
        zoomOut = defineOnce(input, {"camera.zoomOut", "Zoom out", {bind::key("Z"), bind::pad("lefttrigger")}});
        wheel = defineOnce(input, {"camera.wheel", "", {bind::wheel()}, ActionType::Axis1D});
    }
}

void PlayerControls::clearToggles(const Actions& actions, InputMap& input, int player) const {
    if (actions.released(move)) {
        input.clearToggles(sprint, player);
    }
    if (actions.pressed(jump) || actions.pressed(sprint)) {
        input.clearToggles(crouch, player);
    }
}

} // namespace kke
