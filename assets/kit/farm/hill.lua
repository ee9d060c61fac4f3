-- A rolling hill for the horizon, 80 m by 50, with a patchwork of fields and a few far trees.
local between = require("_parts").between
occlusion { strength = 0 }

local function height(x, z)
  local edge = math.min(1, math.sqrt((x / 40) ^ 2 + (z / 25) ^ 2))
  local dome = (1 + math.cos(edge * math.pi)) / 2
  return dome ^ 0.8 * (12 + 5 * noise(Vec(x / 15, 0, z / 15), 4))
end

local rings = {}
for ring = 1, 7 do
  local reach, points = 1 - (ring - 1) / 7, {}
  for i = 1, 22 do
    local angle = (i + ring / 2) * 2 * math.pi / 22
    local x, z = 40 * reach * math.sin(angle), 25 * reach * math.cos(angle)
    points[i] = Vec(x, ring == 1 and 0 or height(x, z), z)
  end
  rings[ring] = points
end
rings[#rings + 1] = { Vec(0, height(0, 0), 0) }

local land = loft { rings = rings, caps = false }:facet():paint(function(centre)
  local patch = noise(centre / 13, 9)
  local green = patch > 0.3 and mix("grass", "hay", 0.28) or patch < -0.3 and mix("grass", "leafDark", 0.5) or "grass"
  return mix("grass", green, centre.y / 2)
end):vary(0.04)

local trees = {}
for _, copse in ipairs { { -17, 5 }, { 13, -7 }, { 21, 6 }, { -4, -12 }, { 2, 11 } } do
  for _ = 1, 5 do
    local x, z, size = copse[1] + between(-2.5, 2.5), copse[2] + between(-2, 2), between(0.8, 1.3)
    trees[#trees + 1] = lathe { profile = { { 0.75 * size, 0 }, { 0, 2.6 * size } }, sides = 5, caps = false,
      at = { x, height(x, z) - 0.45, z }, color = mix("pine", "leafDark", math.random()) }
  end
end

return { land, trees }
