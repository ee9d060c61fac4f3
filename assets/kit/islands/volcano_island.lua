-- Two volcanic peaks above a jungle, 220 m along X and 80 m high. Lava glows in the higher one's crater.
local between = require("_parts").between
local isle = require "_isle"
local jungle = require "_jungle"
occlusion { strength = 0.6, ground = 0 }

local ground, land = isle.ground {
  coast = { 78, 82, 86, 84, 80, 76, 74, 78, 84, 86, 80, 76 },
  stretch = 1.28, shelf = { 28, 26, 20, 17, 20, 22, 22, 22, 24, 27, 29, 29 },
  beach = { 14, 12, 8, 6, 8, 9, 9, 9, 11, 15, 16, 15 },
  sides = 36, bands = 3,
  height = function(x, z) return 4 + 14 * isle.hill(x * 0.7, z, 0, 0, 85) end,
}
local basalt = { dark = "basalt", light = mix("basalt", "cliff", 0.3) }

-- A cone with ridges and gullies. Each of `profile` is {radius, y, how deep the gullies cut}.
local function cone(middle, sides, profile, tip, treeLine)
  local ribs, rings = {}, {}
  for i = 1, sides do ribs[i] = i % 2 == 0 and between(0.4, 1) or between(-1, -0.5) end
  for level, step in ipairs(profile) do
    rings[level] = {}
    for i, rib in ipairs(ribs) do
      rings[level][i] = middle + isle.polar((i + between(-0.25, 0.25)) * 360 / sides, step[1] * (1 + rib * step[3]),
        step[2] + rib * 1.2 + between(-1, 1))
    end
  end
  local slopes = table.move(rings, 1, 3, 1, {})
  rings[#rings + 1] = { middle + Vec(0, tip) }
  return loft { rings = rings, caps = false }:facet():paint(function(centre, normal)
    local y = centre.y + 12 * noise(centre / 11)
    if y < treeLine then return mix("jungleDeep", "jungleLight", (y - treeLine * 0.45) / (treeLine * 0.6)) end
    return mix("basalt", "cinder", 0.15 + (y - treeLine) / 45 + 0.5 * noise(normal * 2.5))
  end):vary(0.08), slopes
end

local high, low = Vec(24, 0, -4), Vec(-46, 0, 2)
local great, greatSlopes = cone(high, 22, { { 58, 6, 0.08 }, { 43, 23, 0.14 }, { 32, 38, 0.16 }, { 24, 52, 0.15 },
  { 18, 66, 0.11 }, { 14, 78, 0.05 }, { 11, 77, 0.03 } }, 66, 44)
local lesser, lesserSlopes = cone(low, 16, { { 42, 5, 0.08 }, { 29, 21, 0.15 }, { 19, 34, 0.18 }, { 11, 46, 0.18 },
  { 5, 55, 0.15 } }, 60, 42)

local places = isle.places(land, 14)
for _, slopes in ipairs { greatSlopes, lesserSlopes } do
  for _, place in ipairs(isle.places(slopes, 14)) do table.insert(places, math.random(#places), place) end
end
local function buried(at, middle, radius, slope)
  return at.y + 4 < (radius - Vec(at.x - middle.x, 0, at.z - middle.z):length()) * slope
end

local pieces = {
  ground, great, lesser,
  lathe { profile = { { 10, 74.5 }, { 0, 75 } }, sides = 9, caps = false, at = high, color = "lava" }
    :finish { glow = 2.5 },
  jungle.canopy(places, 150, function(at)
    if at.y < 3.4 or at.y > 31 + 9 * noise(at / 14) then return nil end
    if buried(at, high, 60, 1.1) or buried(at, low, 44, 1.1) then return nil end
    return math.min(between(6.5, 10), 2.5 + at.y * 0.7, 12.5 - at.y * 0.2)
  end),
}
for i, top in ipairs { 7, 14, 17, 11, 9, 6 } do
  local at = isle.polar(52 + i * 9, 81) * Vec(1.28, 1, 1)
  pieces[#pieces + 1] = isle.crag { x = at.x, z = at.z, radius = 6 + top * 0.25, top = top,
    dark = basalt.dark, light = basalt.light }
end
for _, spot in ipairs { { -30, 75, 3.5 }, { -36, 76, 2 }, { -108, 10, 4.5 }, { 62, 70, 3 } } do
  pieces[#pieces + 1] = isle.boulder(Vec(spot[1], 0, spot[2]), spot[3], basalt)
end

return pieces
