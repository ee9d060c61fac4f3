-- A garden shrub in flower.
local parts = require "_parts"
local plants = require "_plants"

local leaves = parts.onGround(plants.crown({ { 0, 0.62, -0.05, 0.52 }, { 0.55, 0.32, 0.1, 0.46 },
  { -0.55, 0.34, 0, 0.48 },
  { 0, 0.26, 0.42, 0.42 }, { 0.05, 0.28, -0.45, 0.44 } },
    { dark = "leafDark", light = mix("leaf", "leafLight", 0.4), stretch = 0.95 }))

return join(leaves, plants.fruit(leaves, plants.bead(0.065, "pink"):smooth(), 26):vary(0.15)):sway(0.05)
