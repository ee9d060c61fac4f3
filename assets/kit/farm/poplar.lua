-- A tall, narrow tree for lanes and windbreaks.
local plants = require "_plants"

return plants.inWind(plants.tree { radius = 0.24, fork = Vec(0.08, 1.9, 0), limbs = 2, dark = "leafDark",
  light = mix("leafLight", "autumn", 0.25), stretch = 1.9,
  clumps = { { 0.2, 4.6, 0.2, 1.3 }, { -0.5, 4, -0.3, 1.05 }, { 0, 7.4, 0, 1 } },
}, 0.25)
