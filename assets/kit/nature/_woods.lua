-- The trees and undergrowth of a forest.
local parts = require "_parts"
local plants = require "_plants"
local between = parts.between
local woods = {}

local function around(angle, reach, y)
  return Vec(math.sin(angle) * reach, y, math.cos(angle) * reach)
end

-- A conifer whose boughs droop and pale towards their tips.
-- options: height, radius, bare (m of trunk below the boughs), tiers, boughs (in a tier), dark, light, and plain, which
-- halves the triangles.
function woods.fir(options)
  local height, bare, tiers, sides = options.height, options.bare, options.tiers, options.boughs * 2
  local girth, step = height * 0.023, (height - bare) / (tiers + 0.6)
  local trunk = options.plain and { { girth * 1.3, 0 }, { girth * 0.7, bare + step } }
    or { { girth * 1.8, 0 }, { girth * 1.15, girth * 1.8 }, { girth * 0.7, bare + step } }
  local pieces = { lathe { profile = trunk, sides = options.plain and 4 or 7, caps = false, color = "bark" }
    :vary(0.16) }
  for tier = 0, tiers - 1 do
    local along, low = tier / tiers, bare + step * (tier + 0.25)
    local radius, top = options.radius * (1 - along * 0.92), math.min(height, low + step * 2.1)
    local skirt, shoulder, turn = {}, {}, between(0, 6)
    for i = 1, sides do
      local angle, tip = turn + i * 2 * math.pi / sides, i % 2 == 0
      skirt[i] = around(angle, radius * (tip and between(0.9, 1.05) or 0.72),
        low - step * (tip and between(0.12, 0.34) or -0.06))
      shoulder[i] = around(angle, radius * (tip and 0.56 or 0.47), low + step * 0.52)
    end
    local rings = { { Vec(0, low + step * 0.35) }, skirt, shoulder, { Vec(0, tier == tiers - 1 and height or top) } }
    if options.plain then table.remove(rings, 3) end
    pieces[#pieces + 1] = loft { rings = rings,
      color = mix(options.dark or "needle", options.light or "needleLight", 0.25 + along * 0.55) }:vary(0.08)
      :tint(function(p) return 0.72 + 0.62 * Vec(p.x, 0, p.z):length() / radius + along * 0.15 end)
  end
  return join(pieces)
end

-- A birch's stem, leaning `lean` m along X by its top, with dark scars.
function woods.birchStem(height, lean, radius)
  local path, radii = {}, {}
  for i, share in ipairs { 0, 0.09, 0.105, 0.22, 0.24, 0.36, 0.375, 0.5, 0.52, 1 } do
    path[i], radii[i] = Vec(lean * share ^ 1.3, height * share, 0), radius * (1 - share * 0.7)
  end
  return tube { path = path, radius = radii, sides = 5, caps = false }:paint(function(_, _, _, face)
    return (face - 1) // 5 % 2 == 1 and math.random() < 0.6 and "iron" or "birch"
  end):warp(function(p) return Vec(p.x, p.y < 0.1 and 0 or p.y, p.z) end)
end

-- A bare limb that forks `forks` more times.
function woods.limb(from, direction, length, radius, forks)
  local function astray(amount) return Vec(between(-1, 1), between(-0.2, 0.6), between(-1, 1)) * amount end
  local bend = from + (direction + astray(0.25)) * length * 0.5
  local tip = bend + (direction + astray(0.35)) * length * 0.5
  local wood = { tube { path = { from, bend, tip }, radius = { radius, radius * 0.65, 0 }, sides = 4, caps = false } }
  if forks > 0 then
    for i, start in ipairs { bend, mix(from, bend, 0.55) } do
      local side = direction:cross(Vec(0, 1, 0.1)):normalized() * (i * 2 - 3)
      wood[i + 1] = woods.limb(start, (direction + side * 0.8 + Vec(0, 0.4)):normalized(), length * 0.55,
        radius * 0.55, forks - 1)
    end
  end
  return join(wood)
end

-- A toothed frond that arches out along +Z.
local function frond(length, rise, teeth)
  local function spine(t) return Vec(0, rise * math.sin(t * 2.15), length * t ^ 1.25) end
  local pieces = {}
  for i = 1, teeth do
    local from, to = 0.12 + 0.88 * (i - 1) / teeth, math.min(1, 0.12 + 0.88 * (i + 1) / teeth)
    local half = Vec(length * 0.15 * math.sin((0.3 + 0.62 * (i - 1) / teeth) * math.pi), 0, 0)
    local root = spine(from) - Vec(0, 0.015)
    pieces[i] = polygon { points = { root - half, spine(to), root + half }, twoSided = true }
  end
  return join(pieces)
end

function woods.fern(fronds, length, rise, paint)
  occlusion { strength = 0.25, ground = 0.3 }
  local pieces = {}
  for i = 1, fronds do
    local inner = i % 3 == 0
    pieces[i] = frond(length * (inner and 0.7 or between(0.85, 1.1)), rise * (inner and 1.35 or between(0.7, 1)), 7)
      :paint(mix(paint, "leafLight", inner and 0.6 or between(0, 0.35))):turn(0, i * 137.5)
  end
  local fern = join(pieces)
  return fern:move(0, -fern:bounds().min.y):tint(function(p) return 0.6 + 0.7 * p:length() / length end):sway(0.06)
end

-- A blade of grass or reed that bends over towards +Z.
function woods.blade(height, width, bend, paint)
  local left, right = Vec(-width / 2, height * 0.6, bend * 0.3), Vec(width / 2, height * 0.6, bend * 0.3)
  return join(polygon { points = { Vec(), right, left }, twoSided = true },
    polygon { points = { left, right, Vec(0, height, bend) }, twoSided = true }):paint(paint)
    :tint(function(p) return 0.65 + 0.6 * p.y / height end)
end

-- `count` shapes from `make(i)`, each turned outwards and spread evenly over a disc.
function woods.clump(count, radius, make)
  local pieces = {}
  for i = 1, count do pieces[i] = make(i):move(0, 0, radius * math.sqrt((i - 0.5) / count)):turn(0, i * 137.5) end
  return join(pieces)
end

function woods.toadstool(height, paint)
  local r = height * 0.62
  return join(lathe { profile = { { r * 0.3, 0 }, { r * 0.2, height * 0.65 } }, sides = 5, caps = false,
    color = "cream" },
    lathe { profile = { { r, height * 0.58 }, { r * 0.68, height * 0.88 }, { 0, height } }, sides = 7 }
      :paint(function(_, normal) return normal.y < 0 and "cream" or paint end))
end

-- A round shrub. `clumps` are as a crown's.
function woods.shrub(clumps, dark, light)
  return parts.onGround(plants.crown(clumps, { dark = dark, light = light, stretch = 0.85 }))
end

return woods
