-- seconds: 5
-- picture: 2.97 from -5.2,2.5,15 at 0.4,2.1,5
-- shows: Ruin
local trial = require "lib.trial"

local function standingHigh()
  local count = 0
  for _, block in ipairs(scene.all("castle")) do
    if physics.position(block).y > 2 then count = count + 1 end
  end
  return count
end

trial.run(function()
  local whole, bodies = standingHigh(), physics.count()
  trial.wait(1.4)
  assert(whole > 30 and standingHigh() == whole, "the castle stands by itself")
  assert(physics.count() == bodies, "nothing is thrown while the key is held")
  trial.wait(3)
  assert(standingHigh() <= whole - 8, "the stone brings a tower down")
  trial.wait(0.4)
  assert(standingHigh() == whole, "the castle is rebuilt")
end)
