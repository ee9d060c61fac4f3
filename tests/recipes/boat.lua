-- seconds: 24
-- level: own
-- picture: 10 from -19,5,20 at -2,7,47
-- shows: Cargo adrift
local trial = require "lib.trial"

trial.run(function()
  local boat = assert(scene.find("boat"), "there is a boat")
  local function aboard() return player.grounded() and (player.position() - physics.position(boat)):length() < 10 end
  trial.within(14, "it sails to some cargo, and picks it up", function() return #scene.all("cargo") < 8 end)
  trial.wait(16 - kke.time())
  local state = floating.state(boat)
  assert(state.speed > 8 and math.abs(state.yaw + 40) < 3, "it is at full speed, and has turned to starboard")
  assert(aboard(), "the deck has carried the player")
  player.teleport(physics.position(boat) + physics.direction(boat, Vec(8, 3, 0)))
  trial.within(2, "a player who falls in swims", player.swimming)
  trial.within(5.5, "the key brings the player back", aboard)
  trial.wait(1)
  assert(aboard(), "the player stays on deck")
end)
