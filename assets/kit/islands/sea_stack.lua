-- A pillar of rock 38 m high, undercut by the sea, with lesser ones at its foot.
local isle = require "_isle"
local jungle = require "_jungle"
occlusion { strength = 0.6, ground = 0 }

local pillar, top = isle.crag { x = 0, z = 0, radius = 10, foot = -4, top = 34, sides = 10, lean = Vec(2),
  profile = { { 1.1, 0 }, { 0.85, 0.15 }, { 1.02, 0.28 }, { 0.98, 0.5 }, { 0.8, 0.56 },
    { 0.84, 0.7 }, { 0.76, 0.82 }, { 0.62, 0.96 } } }
local lesser, ledge = isle.crag { x = -12, z = 3, radius = 6, foot = -4, top = 17, sides = 7, lean = Vec(-1.5) }

return {
  isle.shoal(14, 1.1, 2), pillar, lesser,
  (isle.crag { x = 11, z = 5, radius = 4.5, foot = -4, top = 9, greenFrom = 10 }),
  isle.boulder(Vec(-4, 0, 12), 3), isle.boulder(Vec(17, -0.5, 0), 2.6), isle.boulder(Vec(3, 0, -12), 3.5),
  jungle.crown(top + Vec(-1.5, -1.4, 1), 4.2), jungle.crown(top + Vec(2.5, -1.6, -1), 3.4),
  jungle.crown(ledge - Vec(0, 1), 3.2), jungle.farPalm(top, 7, 90),
}
