-- Great rocks, 14 m along X and 9 m high.
local rocks = require "_rocks"

return rocks.weather(join(
  rocks.slab { size = { 6, 9, 5.5 }, at = { -0.5, 0, -0.8 }, sides = 9, taper = 0.6, tilt = 0.2 },
  rocks.slab { size = { 5, 6.4, 5 }, at = { 3.4, 0, 0 }, sides = 8, taper = 0.65, tilt = -0.2 },
  rocks.slab { size = { 5, 5, 4.6 }, at = { -4.4, 0, 0.3 }, sides = 8, taper = 0.68, tilt = 0.15 },
  rocks.slab { size = { 4, 3, 3.4 }, at = { -0.6, 0, 2.4 }, sides = 7, taper = 0.75, ledges = 1 },
  rocks.stone({ 2.8, 2.2, 2.6 }, Vec(5.8, 0, 1.6)), rocks.stone({ 1.8, 1.1, 1.5 }, Vec(2.2, 0, 3.2))), 0.85)
