-- A cliff of crags, 6.5 m along X.
local rocks = require "_rocks"

return rocks.weather(join(
  rocks.slab { size = { 3.2, 4.6, 2.7 }, at = { -0.2, 0, -0.1 }, sides = 8, taper = 0.72, tilt = 0.12, ledges = 1 },
  rocks.slab { size = { 2.6, 3.4, 2.4 }, at = { -2, 0, 0.2 }, sides = 7, taper = 0.7, tilt = 0.2, ledges = 1 },
  rocks.slab { size = { 2.8, 3.8, 2.3 }, at = { 1.85, 0, 0.1 }, sides = 7, taper = 0.7, tilt = -0.15, ledges = 1 },
  rocks.stone({ 1.7, 1.3, 1.2 }, Vec(0.8, 0, 1.2))), 0.85)
