-- seconds: 4.5
-- picture: 4.4 from -1.5,2.4,-4.6 at 0,0.9,1.2 --name Ann
-- friends: Bo Cy
-- shows: King of the hill
local trial = require "lib.trial"

local score
hook.Add("NetMessage", "trial", function(name, scores)
  if name == "scores" then score = scores["0"] end
end)

trial.run(function()
  trial.wait(0.5)
  assert(score == 0, "the board starts at nothing")
  trial.within(3, "standing in the ring scores", function() return score == 2 end)
  for _ = 1, 20 do net.send("in the ring", nil, 0) end
  player.teleport(Vec(0, 0, 6))
  trial.wait(1.2)
  assert(score == 2, "neither asking often nor standing outside scores")
end)
