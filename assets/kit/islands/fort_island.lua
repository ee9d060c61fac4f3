-- An island about 85 m across, with a knoll for a tower at (-4, 12, 2) and a beach towards -X.
-- Towards +Z a quay of rock drops into deep water. Its top is at y = 3 and its edge at z = 36, and it is clear
-- between the two bastions, from x = -12.6 to 12.6.
local parts = require "_parts"
local fort = require "_fort"
local isle = require "_isle"
local jungle = require "_jungle"
local between = parts.between
occlusion { strength = 0.55, ground = 0 }

local quayY, quayEdge, quayHalf, knoll = 3, 36, 20, Vec(-4, 12, 2)

local ground, land = isle.ground {
  coast = { 31, 37, 40, 41, 42, 41, 40, 43, 47, 48, 45, 38 },
  shelf = { 1, 3, 15, 18, 20, 22, 24, 26, 27, 26, 19, 3 },
  beach = { 3, 3, 5, 7, 8, 9, 10, 11, 13, 14, 12, 4 },
  sides = 36, bands = 3,
  height = function(x, z) return 9 * isle.hill(x, z, 10, -10, 34) * isle.ease(22, 10, z) end,
  cover = function(centre, normal)
    if centre.y < 3.1 and centre.z > -4 and centre.x < 14 then return mix("beach", "lime", 0.5 + noise(centre / 9)) end
    return isle.cover(centre, normal)
  end,
}

-- The quay's face is rough below its straight edge, and nowhere stands out more than 0.8 m.
local function quay()
  local rings = {}
  for level, y in ipairs { -14, -3, 0.3, 1.8, quayY } do
    local ring, rough = {}, y < quayY and 1 or 0
    for x = -quayHalf, quayHalf, 2.5 do
      ring[#ring + 1] = Vec(x + rough * between(-0.7, 0.7), y + rough * between(-0.4, 0.4),
        quayEdge + rough * between(0, 0.8))
    end
    table.move({ Vec(quayHalf, y, 21), Vec(-quayHalf, y, 21) }, 1, 2, #ring + 1, ring)
    rings[level] = ring
  end
  local slabs = {}
  for x = -quayHalf, quayHalf - 1, 4 do
    for z = 21, quayEdge - 1, 3 do
      slabs[#slabs + 1] = polygon { color = mix("masonryDark", "masonry", between(0.1, 0.8)),
        points = { { x, quayY, z }, { x, quayY, z + 3 }, { x + 4, quayY, z + 3 }, { x + 4, quayY, z } } }
    end
  end
  return join(isle.weather(loft { rings = rings, caps = false }, {}), slabs)
end

-- A square bastion whose inner wall meets the palisade's end, and a wall that runs back from it.
local function bastion()
  local wall = fort.wall(6.4, 6, 5, 3)
  return join(
    join(wall, fort.merlons(6.4, 3):move(0, 6, -0.3)):move(0, 0, 3.2):ring(4),
    parts.block(-3.35, 3.35, 5.6, 6.02, -3.35, 3.35, "masonryDark"),
    fort.gun():scale(1.2):move(1.25, 6, 1.6)
  ):move(15.8, quayY, 32.6)
end

local function curtain()
  return join(fort.wall(15, 5, 3, 4):move(0, 0, 0.6):ring(2),
    parts.block(-7.5, 7.5, 4.7, 5.02, -0.7, 0.7, "masonryDark"),
    fort.merlons(15, 5):move(0, 5), parts.block(7.4, 8.8, 0, 6.2, -0.9, 0.9, "masonry"):without("-y"))
    :turn(0, 90):move(17, 2, 22)
end

local function stairs()
  local steps = {}
  for i = 1, 12 do
    steps[i] = parts.block(-1.6, 1.6, 2, quayY + i * 0.75, 24 - i, 25 - i, "masonry"):without("-y", "-z")
  end
  return join(steps):vary(0.08):move(knoll.x)
end

local rock = isle.crag { x = knoll.x, z = knoll.z, radius = 13, foot = 1, top = knoll.y, sides = 12,
  profile = { { 1.25, 0 }, { 1.15, 0.48 }, { 1, 0.56 }, { 0.95, 0.93 }, { 0.66, 1 } } }
local pieces = { ground, quay(), bastion():mirror(), curtain():mirror(), stairs(),
  rock:warp(function(p) return Vec(p.x, math.min(p.y, knoll.y), p.z) end) }

for _, spot in ipairs { { 24, 29, 5.5, 6 }, { 30, 22, 6.5, 11 }, { 35, 12, 6, 8 }, { -23, 30, 4.5, 4.2 } } do
  pieces[#pieces + 1] = isle.crag { x = spot[1], z = spot[2], radius = spot[3], top = spot[4], foot = -9,
    profile = { { 1.15, 0 }, { 1.05, 9.5 / (9 + spot[4]) }, { 0.95, 12 / (9 + spot[4]) }, { 0.7, 0.97 } } }
end
pieces[#pieces + 1] = isle.crag { x = 16, z = -12, radius = 9, foot = 4, top = 20, sides = 8 }
pieces[#pieces + 1] = jungle.clump(Vec(16, 19.2, -12), 4.6)
for _, spot in ipairs { { -29, 30, 2.2 }, { -38, -26, 3 }, { -34, -30, 1.8 }, { 41, 2, 3 } } do
  pieces[#pieces + 1] = isle.boulder(Vec(spot[1], 0.3, spot[2]), spot[3])
end
pieces[#pieces + 1] = jungle.canopy(isle.places(land, 4), 28, function(at)
  local clear = Vec(at.x - knoll.x, 0, at.z - knoll.z):length() < 13.5 or at.z > (at.x > 19 and 18 or 11)
  return not clear and (at.x > -12 or at.z < -10) and math.min(between(4.5, 6.5), at.y + 0.8) or nil
end, jungle.clump)

return pieces
