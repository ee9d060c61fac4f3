-- A long, low island of white sand and palms, 210 m along X and 22 m high.
local between = require("_parts").between
local isle = require "_isle"
local jungle = require "_jungle"
occlusion { strength = 0.5, ground = 0 }

local ground, land = isle.ground {
  coast = { 36, 41, 44, 44, 41, 39, 40, 38, 40, 45, 40, 35 },
  stretch = 2.35, shelf = 29,
  beach = { 14, 14, 17, 24, 15, 12, 12, 12, 16, 30, 17, 15 },
  sides = 36, bands = 2,
  height = function(x, z) return 1 + 9 * isle.hill(x, z, 34, -2, 40) + 3 * isle.hill(x, z, -30, 0, 30) end,
  cover = function(centre) return mix("lime", "jungle", (centre.y - 2.6) / 3 + 0.5 * noise(centre / 12)) end,
}

local places = isle.places(land, 8)
local pieces = {
  ground,
  jungle.canopy(places, 54, function(at)
    return at.y > 3.3 and noise(at / 22, 3) + at.y / 8 > 0.35 and math.min(between(4, 7.5), at.y) or nil
  end),
  jungle.palms(places, 46, function(at) return at.y < 7.5 and noise(at / 18, 5) > -0.15 end),
  (isle.crag { x = 38, z = 6, radius = 7, foot = 4, top = 20 }),
}
for _, spot in ipairs { { 96, 14, 4.5 }, { 102, 10, 2.8 }, { 90, 20, 2.2 }, { -22, 35, 2.4 }, { -50, -33, 3 } } do
  pieces[#pieces + 1] = isle.boulder(Vec(spot[1], 0.5, spot[2]), spot[3])
end

return pieces
