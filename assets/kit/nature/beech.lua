-- A broadleaf that holds its crown high, as trees do in a wood.
local plants = require "_plants"

return plants.inWind(plants.tree { radius = 0.34, fork = Vec(-0.25, 3.5, 0.1), limbs = 3, dark = "leafDark",
  light = "leafLight",
  clumps = { { -0.2, 7.4, 0, 2.1 }, { -2, 5.7, 0.5, 1.6 }, { 1.8, 5.9, -0.5, 1.7 }, { 0.4, 5.6, 1.8, 1.45 },
    { -0.5, 5.9, -1.8, 1.5 }, { -1.5, 7, 1.3, 1, detail = 1 }, { 1.7, 7.2, 0.9, 1, detail = 1 },
    { 2.6, 5, 0.6, 0.8, detail = 1 } },
}, 0.18)
