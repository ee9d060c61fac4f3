-- A fresh green street tree with a high, round crown.
local plants = require "_plants"

return plants.inWind(plants.tree { radius = 0.2, fork = Vec(-0.12, 2.4, 0.08), limbs = 3, dark = "leaf",
  light = mix("leafLight", "yellow", 0.15), stretch = 0.95,
  clumps = { { 0, 5, 0, 1.45 }, { -1.1, 3.8, 0.4, 1.15 }, { 1.1, 3.9, -0.3, 1.2 }, { 0.3, 3.7, 1.1, 1 },
    { -0.3, 3.9, -1.1, 1.05 }, { 1, 5, 0.7, 0.7, detail = 1 }, { -1.1, 4.9, -0.5, 0.7, detail = 1 } },
}, 0.13)
