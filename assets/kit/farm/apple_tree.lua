-- A low orchard tree, heavy with red apples.
local plants = require "_plants"

local clumps = { { 0, 3.4, 0, 1.35 }, { -1.1, 2.6, 0.4, 1.05 }, { 1.1, 2.7, 0.4, 1.05 }, { 0.1, 2.6, -1.1, 1.05 } }
local crown = plants.crown(clumps, { dark = "leafDark", light = "leafLight" })

return plants.inWind(join(plants.trunk(0.19, Vec(0.15, 1.4, 0), { clumps[1], clumps[2], clumps[3] }), crown,
  plants.fruit(crown, plants.bead(0.14, color("red", 1.4)), 22)), 0.1)
