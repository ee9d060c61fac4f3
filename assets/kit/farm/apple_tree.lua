-- A low orchard tree, heavy with red apples.
local plants = require "_plants"

local clumps = { { 0, 3.4, 0, 1.35 }, { -1.1, 2.6, 0.4, 1.05 }, { 1.1, 2.7, 0.4, 1.05 }, { 0.1, 2.6, -1.1, 1.05 } }
local crown = plants.crown(clumps, { dark = "leafDark", light = "leafLight" })
local apple = lathe { profile = { { 0, -0.15 }, { 0.15, 0.02 }, { 0, 0.13 } }, sides = 6, color = color("red", 1.5) }

return plants.inWind(join(plants.trunk(0.19, Vec(0.15, 1.4, 0), { clumps[1], clumps[2], clumps[3] }), crown,
  plants.fruit(crown, apple:smooth(), 18)), 0.1)
