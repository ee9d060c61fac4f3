-- A mountainous island for the horizon, 760 m along X and 190 m high. It has no shelf.
local between = require("_parts").between
local isle = require "_isle"
occlusion { strength = 0.6, ground = 0 }

-- The skyline, from -X to +X.
local crest = { 10, 26, 44, 38, 62, 98, 128, 112, 140, 186, 164, 118, 96, 104, 136, 150, 108, 62, 44, 56, 34, 12 }
-- Each is {share of the way out to the shore, share of the crest's height}.
local flank = { { 1, 0 }, { 0.93, 0.03 }, { 0.7, 0.22 }, { 0.46, 0.44 }, { 0.22, 0.74 } }

local rings = { { Vec(-385, -4) } }
for i, height in ipairs(crest) do
  local x, z = (i - 11.5) * 33, 22 * math.sin(i * 0.6)
  local ring = { [#flank + 1] = Vec(x, height, z) }
  for _, side in ipairs { 1, -1 } do
    local spur = (i % 2 == 0 and 1.12 or 0.88) * between(0.92, 1.08) * (36 + height * 0.75)
    for level, step in ipairs(flank) do
      ring[side == 1 and level or 2 * #flank + 2 - level] =
        Vec(x + between(-8, 8), level == 1 and -4 or height * step[2] * between(0.9, 1.1), z + side * spur * step[1])
    end
  end
  rings[i + 1] = ring
end
rings[#rings + 1] = { Vec(385, -4) }

return loft { rings = rings }:facet():without("-y"):paint(function(centre, normal)
  if centre.y < 2 then return "beach" end
  local patch = noise(centre / 45)
  if centre.y + 50 * patch - 60 * normal.y > 80 then return mix("cliffDark", "cliff", 0.4 + patch) end
  return mix(mix("jungleDeep", "jungle", 0.6 + patch), "jungleLight", isle.ease(20, 130, centre.y) * 0.6)
end):vary(0.1)
