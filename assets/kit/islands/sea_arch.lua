-- An arch of rock 60 m along X and 32 m high. The water under it is too shallow for a ship.
local between = require("_parts").between
local isle = require "_isle"
local jungle = require "_jungle"
occlusion { strength = 0.6, ground = 0 }

-- Each is {x, y} on the inside of the arch, {x, y} on the outside, and half the depth.
local sections = { { -8, -4, -31, -4, 11 }, { -10, 2, -28, 2, 9 }, { -9, 8, -28, 12, 9.5 }, { -7.5, 13, -25, 24, 8 },
  { -4, 17, -16, 30, 7 }, { 1, 19, -2, 29, 5.5 }, { 6, 18, 10, 27, 5 }, { 10, 14, 19, 23, 5.5 },
  { 12, 8, 23, 12, 6.5 }, { 13, 2, 23, 2, 5.5 }, { 11, -4, 26, -4, 8 } }
local rings = {}
for i, section in ipairs(sections) do
  local inner, outer = Vec(section[1], section[2]), Vec(section[3], section[4])
  rings[i] = {}
  for j, corner in ipairs { { 0, 0.45 }, { 0.3, 1 }, { 0.65, 0.92 }, { 1, 0.65 }, { 1, -0.65 }, { 0.65, -1 },
    { 0.3, -0.92 }, { 0, -0.45 } } do
    rings[i][j] = mix(inner, outer, corner[1])
      + Vec(between(-1.5, 1.5), between(-1, 1), corner[2] * section[5] * between(0.8, 1.2))
  end
end

local pieces = {
  isle.shoal(16, 1.45, 1.8), isle.weather(loft { rings = rings, caps = false }, {}),
  (isle.crag { x = -29, z = 6, radius = 6, foot = -4, top = 14 }),
  (isle.crag { x = -20, z = 6, radius = 7.5, top = 21, lean = Vec(2, 0, -2) }),
  (isle.crag { x = -21, z = -6, radius = 7, top = 20 }), (isle.crag { x = 20, z = 3, radius = 5.5, top = 16 }),
  (isle.crag { x = 32, z = -1, radius = 3.8, foot = -4, top = 10, greenFrom = 12 }),
  isle.boulder(Vec(21, 0, 8), 3), isle.boulder(Vec(-17, 0, -11), 3.2),
  jungle.farPalm(Vec(-13, 29), 7, 250),
}
for _, spot in ipairs { { -18, 28, 4.6 }, { -11, 29, 4 }, { -4, 28.5, 3 }, { 11, 26, 3 } } do
  pieces[#pieces + 1] = jungle.crown(Vec(spot[1], spot[2]), spot[3])
end

return pieces
