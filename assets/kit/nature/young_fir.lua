-- A fir of twice a walker's height.
local woods = require "_woods"

return require("_plants").inWind(
  woods.fir { height = 4, radius = 1.25, bare = 0.6, tiers = 4, boughs = 6, dark = "pine", light = "leaf" }, 0.08)
