-- Limestone towers that rise 80 m from a jungle, 200 m across. The beach faces +Z, and the sea cliffs -X.
local between = require("_parts").between
local plants = require "_plants"
local isle = require "_isle"
local jungle = require "_jungle"
occlusion { strength = 0.55, ground = 0 }

local hill = isle.hill
local ground, land = isle.ground {
  coast = { 74, 80, 96, 102, 88, 72, 70, 76, 88, 90, 84, 74 },
  shelf = { 29, 28, 26, 24, 22, 20, 20, 18, 16, 16, 20, 27 },
  beach = { 17, 16, 15, 14, 10, 8, 8, 6, 5, 5, 7, 14 },
  sides = 36, bands = 4,
  height = function(x, z)
    return 3 + 34 * hill(x, z, -18, -8, 85) + 18 * hill(x, z, 48, -4, 48) + 14 * hill(x, z, -62, 4, 40)
  end,
}

local pieces, rocks = { ground }, {}
local function crag(options, crowns)
  local shape, top, rings = isle.crag(options)
  pieces[#pieces + 1], rocks[#rocks + 1] = shape, options
  if crowns == 1 then
    pieces[#pieces + 1] = jungle.crown(top - Vec(0, options.radius * 0.12), options.radius * 0.52)
  else -- A summit's trees are seen from below, so they need undersides.
    local clumps = {}
    for i = 1, crowns do
      local at = top + isle.polar(i * 120, options.radius * 0.2, -1 - i * 0.8)
      clumps[i] = { at.x, at.y, at.z, options.radius * between(0.22, 0.28) }
    end
    pieces[#pieces + 1] = plants.crown(clumps, { dark = "jungleDeep", light = "jungleLight", detail = 1,
      stretch = 0.7 })
  end
  return rings
end

local tower = { { 1.15, 0 }, { 0.96, 0.3 }, { 0.92, 0.46 }, { 0.74, 0.53 }, { 0.7, 0.66 }, { 0.64, 0.78 },
  { 0.48, 0.84 }, { 0.4, 0.93 } }
crag({ x = -20, z = -2, radius = 25, foot = 18, top = 78, sides = 12, profile = tower, lean = Vec(-5) }, 3)
crag({ x = 12, z = -10, radius = 17, foot = 16, top = 58, sides = 8, profile = tower, lean = Vec(3) }, 2)
crag({ x = -40, z = 14, radius = 12, foot = 10, top = 49 }, 1)
crag({ x = -6, z = 19, radius = 9, foot = 14, top = 46 }, 1)
crag({ x = 52, z = 4, radius = 10, foot = 8, top = 35 }, 1)
for i, top in ipairs { 12, 23, 33, 27, 36, 24, 32, 14 } do
  local at = isle.polar(213 + i * 12.5, 79 + between(-2, 2))
  local rings = crag({ x = at.x, z = at.z, radius = 8 + top * 0.2, top = top, sides = top > 25 and 10 or 6,
    lean = at * -0.04 }, 1)
  if i == 7 then pieces[#pieces + 1] = isle.waterfall(rings, 335, 5) end
end
for _, spot in ipairs { { 322, 82, 4.5 }, { 327, 83, 2.6 }, { 84, 104, 5 }, { 79, 106, 3 }, { 24, 78, 2.5 } } do
  pieces[#pieces + 1] = isle.boulder(isle.polar(spot[1], spot[2]), spot[3])
end

local canopy = jungle.canopy(isle.places(land, 9), 122, function(at)
  for _, rock in ipairs(rocks) do
    if (at.x - rock.x) ^ 2 + (at.z - rock.z) ^ 2 < (rock.radius * 0.85) ^ 2 then return nil end
  end
  return at.y > 3.4 and math.min(between(5.5, 9), 2.5 + at.y * 0.55) or nil
end)

return { join(pieces), canopy }
