-- An upright orchard tree with yellow pears.
local plants = require "_plants"

local clumps = { { 0, 4, 0, 1.1 }, { -0.75, 2.7, 0.3, 1.05 }, { 0.8, 2.8, 0.3, 1 }, { 0, 2.8, -0.8, 1 } }
local crown = plants.crown(clumps, { dark = "leafDark", light = "leaf", stretch = 1.05 })
local pear = lathe { profile = { { 0, -0.17 }, { 0.14, -0.06 }, { 0, 0.2 } }, sides = 4, color = "yellow" }

return plants.inWind(join(plants.trunk(0.17, Vec(-0.12, 1.4, 0.05), { clumps[1], clumps[2], clumps[3] }), crown,
  plants.fruit(crown, pear, 20)), 0.1)
