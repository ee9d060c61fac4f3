-- A dark shrub with red berries.
local plants = require "_plants"

local leaves = require("_woods").shrub({ { 0, 0.5, 0, 0.58 }, { 0.55, 0.26, -0.1, 0.45 },
  { -0.45, 0.24, 0.25, 0.45, detail = 1 }, { -0.2, 0.22, -0.5, 0.4, detail = 1 } }, "pine", "leaf")

return join(leaves, plants.fruit(leaves, plants.bead(0.045, "#d8352a"):smooth(), 18)):sway(0.05)
