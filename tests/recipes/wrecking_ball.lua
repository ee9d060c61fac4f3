-- seconds: 7
-- picture: 3.05 from -3.2,2.4,17.6 at 9,3.2,11
local trial = require "lib.trial"

local function bricksAbove(height)
  local count = 0
  for _, brick in ipairs(scene.all("brick")) do
    if physics.position(brick).y > height then count = count + 1 end
  end
  return count
end

trial.run(function()
  trial.wait(1)
  assert(bricksAbove(2) == 30, "the towers stand until they are hit")
  trial.within(4.5, "the ball brings a tower down", function() return bricksAbove(2) <= 20 end)
  trial.wait(5.5 - kke.time())
  local function reach() return (physics.position(scene.find("trolley")) - Vec(9, 6.35, 10)):length() end
  assert(math.abs(reach() - 5) < 0.3, "the trolley's motor holds it in place")
  trial.wait(1.1)
  assert(reach() < 3.5, "the other key runs the trolley in")
end)
