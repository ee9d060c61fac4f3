-- seconds: 7
-- picture: 3.9 from 3,1.4,-0.2 at -0.6,1.3,-4.2
-- shows: The treasure is yours!
local trial = require "lib.trial"

trial.run(function()
  local guard = assert(scene.find("guard"), "there is a guard")
  local from = ai.position(guard)
  trial.wait(1.5)
  assert((ai.position(guard) - from):length() > 1 and not ai.knows(guard, ai.player()), "it patrols, unaware")
  trial.within(2, "it spots the player and gives chase", function() return ai.doing(guard) == "order_attack" end)
  trial.within(2.5, "a peck sends the player back to the start", function() return player.position().z > 5.9 end)
  trial.within(0.5, "a guard patrols again", function() return ai.doing(scene.find("guard")) == "order_moveto" end)
  player.teleport(Vec(0, 0, -12))
end)
