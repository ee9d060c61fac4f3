-- seconds: 1.5
-- picture: 2.6
local trial = require "lib.trial"

local function newest()
  local blocks = scene.all("block")
  return blocks[#blocks], #blocks
end

trial.run(function()
  local _, before = newest()
  trial.wait(0.25)
  local ground = physics.pick().pos
  local promised = physics.position(scene.find("ghost"))
  trial.wait(0.15)
  local first, count = newest()
  assert(count == before + 1, "a click places one block")
  assert((physics.position(first) - ground):length() < 0.5, "it is under the pointer")
  assert(physics.position(first) == promised, "it is where the ghost was")
  assert(physics.position(first).y == 0.25, "it stands on the ground")
  trial.wait(0.2)
  assert((physics.position((newest())) - physics.position(first)):length() == 0.5, "the next touches it, on the grid")
  trial.wait(0.3)
  local third = newest()
  assert(physics.info(third).color ~= physics.info(first).color, "the colour changes")
  trial.wait(0.4)
  assert(not physics.exists(third) and select(2, newest()) == before + 2, "the chord removes one, and places none")
end)
