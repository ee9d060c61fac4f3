-- A tall, narrow tree for lanes and windbreaks.
local plants = require "_plants"

return plants.inWind(plants.tree { radius = 0.24, fork = Vec(0.08, 1.9, 0), limbs = 2, dark = "leafDark",
  light = mix("leafLight", "autumn", 0.25), stretch = 1.45,
  clumps = { { 0.4, 3.7, 0.3, 1.1 }, { -0.5, 3.9, -0.3, 1.05 }, { -0.25, 5.5, 0.35, 1.05 }, { 0.35, 5.9, -0.3, 1 },
    { 0, 7.3, 0, 0.9 }, { 0.1, 8.5, 0, 0.55, detail = 1 } },
}, 0.25)
