-- seconds: 4
-- picture: 2.15 from 3.6,1.7,8.8 at -0.6,1.7,2
local trial = require "lib.trial"

trial.run(function()
  local before = physics.count()
  assert(#ai.list("sheep") == 1, "there is a sheep")
  trial.wait(1.1)
  local ball = physics.overlap(player.position() + Vec(0, 2, -2), 0.8)[1]
  assert(ball and physics.velocity(ball).z < -5, "the key throws a ball ahead")
  trial.wait(2.5)
  assert(physics.count() == before + 12 + 3, "twelve crates fall, and each press throws one ball")
end)
