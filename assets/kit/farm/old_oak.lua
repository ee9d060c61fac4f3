-- A great spreading oak with a rope swing.
local plants = require "_plants"

local tree = plants.tree { radius = 0.62, fork = Vec(-0.3, 3.2, 0.1), limbs = 4, dark = "leafDark", light = "leafLight",
  clumps = { { -0.2, 8, 0, 2.9 }, { 3.3, 6, 0.2, 2.3 }, { -3.1, 6.1, -0.6, 2.4 }, { -0.6, 6, 2.8, 2.2 },
    { 0.5, 6.3, -2.7, 2.3 },
    { 2, 7.6, 1.7, 1.7 } } }

local swing = join(
  tube { path = { { 2.5, 0.6, 0.2 }, { 2.5, 5, 0.2 } }, radius = 0.03, sides = 3, caps = false, color = "woodPale" }
    :row(2, { 0.65, 0, 0 }),
  box { size = { 0.85, 0.07, 0.3 }, at = { 2.825, 0.55, 0.2 }, color = "red" })

return { plants.inWind(tree, 0.18), swing:sway(function(p) return 0.06 + 0.04 * (5 - p.y) end) }
