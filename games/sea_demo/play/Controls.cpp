#include "play/Controls.h"

namespace sea {
namespace {

using kke::ActionType;
using kke::AxisDirection;
using kke::bind::key;
using kke::bind::pad;

kke::Binding sideways() {
    kke::Binding stick = pad("leftx");
    stick.deadzone = 0.18f;
    return stick;
}

/// Far enough that steering does not touch the sails.
kke::Binding pushed(int way) {
    kke::Binding stick = pad("lefty", way);
    stick.threshold = 0.75f;
    return stick;
}

} // namespace

Controls::Controls(kke::InputMap& input)
    : steer(input.define(
          {"steer",
           "Steer",
           {key("A").towards(AxisDirection::Left), key("D").towards(AxisDirection::Right),
            key("Left").towards(AxisDirection::Left), key("Right").towards(AxisDirection::Right), sideways()},
           ActionType::Axis1D})),
      sailsUp(input.define({"sails.up", "More sail", {key("W"), key("Up"), pushed(-1)}})),
      sailsDown(input.define({"sails.down", "Less sail", {key("S"), key("Down"), pushed(1)}})),
      aim(input.defineStandard("aim")),
      fire(input.define({"fire", "Fire a broadside", {kke::bind::mouse("left"), key("Space"), pad("righttrigger")}})),
      look(input.defineStandard("look")),
      lookRate(input.define(
          {"look.rate",
           "Turn the camera",
           {key("Q").towards(AxisDirection::Left), key("E").towards(AxisDirection::Right),
            key("R").towards(AxisDirection::Up), key("F").towards(AxisDirection::Down), kke::bind::rightStick()},
           ActionType::Axis2D})),
      closer(input.define({"camera.zoomIn", "Camera closer", {key("X"), pad("dpup")}})),
      further(input.define({"camera.zoomOut", "Camera further", {key("Z"), pad("dpdown")}})),
      wheel(input.define({"camera.wheel", "", {kke::bind::wheel()}, ActionType::Axis1D})),
      nextShip(input.define({"ship.next", "Next ship", {key("Tab"), pad("y")}})),
      throwThing(input.define({"throw", "Throw overboard", {key("T"), pad("dpright")}})),
      nextThing(input.define({"throw.next", "Next thing to throw", {key("G"), pad("dpleft")}})),
      setSail(input.define({.id = "start", .defaults = {pad("start")}, .inMenus = true})) {
    for (std::size_t i = 0; i < things.size(); ++i) {
        things[i] = input.define({kke::formatText("throw.{}", i + 1),
                                  kke::formatText("To throw: {}", kFlotsamTypes[i].name),
                                  {key(std::to_string(i + 1))}});
    }
}

} // namespace sea
