-- A small, spreading tree in pink blossom.
local plants = require "_plants"

return plants.inWind(plants.tree { radius = 0.2, fork = Vec(0.25, 1.6, 0), limbs = 4, dark = "blossomDark",
  light = "blossom", bark = "woodDark", stretch = 0.72,
  clumps = { { 0.2, 4, 0, 1.35 }, { -1.3, 3.2, 0.3, 1.1 }, { 1.5, 3.2, -0.3, 1.05 }, { 0.2, 3.1, 1.3, 1 },
    { -0.2, 3.3, -1.3, 1.05 }, { -0.9, 3.9, 0.9, 0.6, detail = 1 }, { 1.3, 3.8, 0.7, 0.6, detail = 1 } },
}, 0.12)
