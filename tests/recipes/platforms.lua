-- seconds: 19
-- picture: 2.9 from 8,4.6,12.5 at 13.2,2,1.5
-- shows: You made it!
local trial = require "lib.trial"

local function standsAt(feet) return player.grounded() and (player.position() - feet):length() < 1.3 end

trial.run(function()
  trial.wait(2.2)
  local boarded = player.position()
  trial.wait(1.9)
  assert(boarded.z - player.position().z > 4, "the ferry carries the player, with no key down")
  trial.within(1.5, "the player reaches the island", function() return standsAt(Vec(14, 1.5, 1)) end)
  trial.within(13, "the beam and the lift lead to the tower", function() return standsAt(Vec(14, 5.5, -12.3)) end)
  trial.wait(0.5)
  player.teleport(Vec(16.5, 1, 7))
  trial.within(1, "the lava sends the player to the last flag", function() return standsAt(Vec(14, 5.5, -12.3)) end)
end)
