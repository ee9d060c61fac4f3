-- A narrow blue-green conifer of few triangles.
local woods = require "_woods"

return require("_plants").inWind(woods.fir { height = 8.5, radius = 1.8, bare = 1.3, tiers = 6, boughs = 6,
  plain = true, light = mix("needleLight", "teal", 0.55) }, 0.14)
