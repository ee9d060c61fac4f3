-- A slim, dark evergreen.
local plants = require "_plants"

return plants.inWind(plants.tree { radius = 0.15, fork = Vec(0.04, 0.9, 0), limbs = 1, dark = "pine", light = "leaf",
  stretch = 1.8, clumps = { { 0, 2.3, 0, 0.9 }, { 0.15, 3.7, 0.1, 0.75 }, { -0.2, 3.2, -0.15, 0.7 }, { 0, 5, 0, 0.55 },
    { 0.04, 6, 0, 0.3, detail = 1 } },
}, 0.14)
