-- seconds: 10.5
-- picture: 5.9 from 4,2,7.5 at -0.9,3.1,-1
local trial = require "lib.trial"

local function ballsAbove(height) return #physics.overlap(Vec(0, height + 5, -1), Vec(20, 10, 20)) end

trial.run(function()
  trial.wait(2.4)
  assert(ballsAbove(3.5) > 10 and ballsAbove(5.5) == 0, "the balls rise a little")
  trial.wait(1.5)
  assert(ballsAbove(5.5) > 10, "the key throws them higher")
  trial.wait(5)
  local count = physics.count()
  trial.wait(1)
  assert(physics.count() == count and ballsAbove(3.5) > 10, "old balls make way for new ones")
end)
