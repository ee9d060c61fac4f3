local pug, trial = require "pug", require "lib.trial"

local home = player.position()
local function heels() return pug.distanceTo(player.position()) < 2.3 end

trial.run(function()
  trial.within(3, "he sits", function() return pug.task == "sit" end)
  trial.wait(0.5)
  local sat = ai.position(pug.id)
  player.teleport(home + Vec(0, 0, 3))
  trial.wait(2)
  assert(pug.distanceTo(sat) < 0.3, "a few steps leave him sitting")
  player.teleport(home + Vec(3, 0, 4))
  trial.within(4, "he follows when the player walks off", heels)

  trial.within(5, "he stays", function() return pug.task == "stay" end)
  trial.wait(0.5)
  local lay = ai.position(pug.id)
  player.teleport(home + Vec(0, 0, -3))
  trial.wait(3)
  assert(pug.distanceTo(lay) < 0.3, "he stays however far the player goes")
  trial.within(5, "he comes when called", heels)
end)
