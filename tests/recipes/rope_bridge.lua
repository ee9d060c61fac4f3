-- seconds: 8
-- picture: 1.95 from 0.6,3.3,-9.2 at -6,2,-12.2
local trial = require "lib.trial"

trial.run(function()
  local planks = scene.all("plank")
  trial.within(3.5, "the player crosses", function()
    assert(player.position().y > 1, "the bridge bears the player")
    return player.position().z < -15.8
  end)
  trial.wait(5.8 - kke.time())
  assert(physics.position(scene.all("barrel")[1]).y > 1, "the bridge bears a barrel")
  assert(physics.position(planks[#planks]).y > 1.5, "its far end is held up")
  trial.within(2, "the cut end falls", function() return physics.position(planks[#planks]).y < 0.5 end)
  assert(physics.position(planks[1]).y > 1.5, "the near end still hangs")
end)
