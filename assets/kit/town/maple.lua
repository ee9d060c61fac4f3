-- A broad tree turning red and gold.
local plants = require "_plants"

return plants.inWind(plants.tree { radius = 0.26, fork = Vec(-0.2, 2.2, -0.1), limbs = 3, dark = "rust",
  light = mix("autumn", "yellow", 0.3),
  clumps = { { -0.2, 5.3, 0, 1.55 }, { 1.3, 4, 0.4, 1.3 }, { -1.4, 4, -0.4, 1.3 }, { -0.4, 3.8, 1.3, 1.1 },
    { 0.4, 4.1, -1.3, 1.15 }, { 1, 5.2, -0.6, 0.8, detail = 1 }, { 0, 6.4, 0.2, 0.75, detail = 1 } },
}, 0.15)
