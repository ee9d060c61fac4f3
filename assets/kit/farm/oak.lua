-- A round broadleaf tree.
local plants = require "_plants"

return plants.inWind(plants.tree { radius = 0.3, fork = Vec(0.2, 2.3, 0.1), limbs = 3, dark = "leafDark",
  light = "leafLight",
  clumps = { { 0.2, 5.4, 0, 1.9 }, { -1.6, 4, 0.4, 1.5 }, { 1.7, 4.1, -0.5, 1.55 }, { 0.4, 3.9, 1.5, 1.3 },
    { -0.4, 4.2, -1.5, 1.35 },
    { -1.2, 5.3, 1.1, 0.9, detail = 1 }, { 1.7, 5.3, 0.7, 0.85, detail = 1 }, { -1.6, 5, -1, 0.9, detail = 1 } },
}, 0.16)
