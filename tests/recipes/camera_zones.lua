-- seconds: 2
-- picture: 1.75 from 2.6,6.2,19.5 at 1.8,0.9,4.5
-- shows: 1 / 3
local trial = require "lib.trial"

local function viewAt(pos)
  player.teleport(pos)
  trial.wait(0.1)
  return view.mode()
end

trial.run(function()
  trial.within(1.3, "running onto the blue floor gives the side view", function() return view.mode() == "side" end)
  assert(viewAt(Vec(0, 0, 6)) == "third", "leaving it gives the usual view")
  assert(viewAt(Vec(-6, 0.1, 6)) == "topdown", "the yellow floor is seen from above")
  assert(viewAt(Vec(-6, 0.1, -1)) == "fixed", "the stairs are seen from a fixed place")
end)
