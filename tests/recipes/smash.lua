-- seconds: 5
-- picture: 4.12 from 1.2,1.7,14.6 at 0.5,1.45,9
-- shows: Smashed
local trial = require "lib.trial"

trial.run(function()
  local walls = {}
  for _, name in ipairs { "wood", "stone", "glass" } do
    walls[name] = assert(scene.find(name), "there is a wall of " .. name)
  end
  trial.wait(0.3)
  assert(not breakable.broken(walls.stone), "the walls stand by themselves")
  for _, name in ipairs { "stone", "wood", "glass" } do
    trial.within(2.5, "a ball breaks the " .. name, function() return breakable.pieces(walls[name]) > 3 end)
  end
  assert(breakable.intact(walls.stone) > 0.6 and breakable.intact(walls.wood) > 0.5, "only round the hit")
  trial.within(1.5, "the walls are rebuilt", function() return scene.find("stone") ~= walls.stone end)
  assert(not breakable.broken(scene.find("stone")) and breakable.count() == 6, "whole, and none twice")
end)
