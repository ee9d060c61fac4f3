-- A forest fir, 9.5 m tall.
local woods = require "_woods"

return require("_plants").inWind(woods.fir { height = 9.5, radius = 2.3, bare = 1.7, tiers = 6, boughs = 7 }, 0.16)
