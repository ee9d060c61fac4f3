-- seconds: 24
-- picture: 3.5 from -2.4,2.3,-3.4 at 0.4,0.8,-11
-- shows: 8 / 8
local trial = require "lib.trial"

local function inPen(sheep)
  local at = ai.position(sheep)
  return math.abs(at.x) < 3.75 and at.z < -12 and at.z > -17
end

local function penned()
  local count = 0
  for _, sheep in ipairs(ai.list("sheep")) do count = count + (inPen(sheep) and 1 or 0) end
  return count
end

trial.run(function()
  trial.within(10, "running up the path drives some in", function() return penned() >= 3 end)
  player.teleport(Vec(0, 0, 15))
  for _, sheep in ipairs(ai.list("sheep")) do
    if not inPen(sheep) then ai.goTo(sheep, Vec(0, 0, -14), true) end
  end
  trial.within(14, "all eight fit, and stay", function() return penned() == 8 end)
end)
