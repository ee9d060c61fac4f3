-- An old fir, 14 m tall and under 7 m across.
local woods = require "_woods"

return require("_plants").inWind(woods.fir { height = 14, radius = 3.2, bare = 2.6, tiers = 8, boughs = 7 }, 0.2)
