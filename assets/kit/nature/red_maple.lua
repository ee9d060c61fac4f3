-- A round tree in autumn red.
local plants = require "_plants"

return plants.inWind(plants.tree { radius = 0.26, fork = Vec(0.25, 2.5, -0.1), limbs = 3,
  dark = mix("red", "orange", 0.35), light = mix("orange", "autumn", 0.5),
  clumps = { { 0.2, 5.6, 0, 1.7 }, { -1.5, 4.3, -0.3, 1.35 }, { 1.7, 4.4, 0.4, 1.4 }, { -0.2, 4.2, 1.4, 1.2 },
    { 0.4, 4.4, -1.4, 1.25 }, { -1.1, 5.4, 0.9, 0.8, detail = 1 }, { 1.5, 5.5, -0.8, 0.8, detail = 1 } },
}, 0.16)
