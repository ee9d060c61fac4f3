-- seconds: 16.5
-- picture: 7.4 from -4.8,4.6,18.2 at -9.9,0,11.6
-- shows: 0 / 90
local trial = require "lib.trial"

local function standing()
  local count = 0
  for _, domino in ipairs(scene.all("domino")) do
    if physics.direction(domino, Vec(0, 1, 0)).y > 0.9 then count = count + 1 end
  end
  return count
end

trial.run(function()
  assert(standing() == 90, "all stand at first")
  trial.wait(3)
  assert(standing() > 60 and standing() < 85, "they fall one by one")
  trial.within(12.8, "one push fells them all", function() return standing() == 0 end)
  trial.within(3, "they stand again", function() return standing() == 90 end)
end)
