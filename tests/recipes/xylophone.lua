-- seconds: 4
-- picture: 2.15 from 1.5,2.3,9 at 0,1.1,2.5
local trial = require "lib.trial"

local function lit(bar) return physics.info(bar).color.x > 0.99 and physics.info(bar).color.z > 0.99 end

trial.run(function()
  local bars = scene.all("bar")
  assert(#bars == 8, "there is an octave of bars")
  for note, bar in ipairs(bars) do
    trial.within(1.3, "a ball strikes bar " .. note, function() return lit(bar) end)
  end
  trial.wait(0.3)
  assert(not lit(bars[2]), "a bar gets its colour back")
  player.teleport(physics.position(bars[2]) + Vec(0, 0.1, 0))
  trial.within(0.2, "a foot strikes it", function() return lit(bars[2]) end)
end)
