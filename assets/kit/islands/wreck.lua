-- A ship's broken hull, 24 m along Z, heeled over and partly below y = 0, with bare ribs and a torn sail.
local parts = require "_parts"
local between = parts.between
occlusion { strength = 0.6, ground = 0 }

local stations, strakes = 12, 6

-- A point of the +X side: `along` is 0 at the stern and 1 at the stem, `up` 0 at the keel and 1 at the rail.
local function hull(along, up)
  local half = 3.7 * math.min(1, 0.62 + along * 1.3) * (1 - math.max(0, (along - 0.55) / 0.45) ^ 2.3) + 0.1
  local sheer = 4.6 + 7 * (along - 0.45) ^ 2
  return Vec(half * math.sin(up * 1.85) ^ 0.75, sheer * up ^ 1.35, (along - 0.5) * (20 + 3.5 * up))
end

local function side(breach)
  local pieces = {}
  for strake = 1, strakes do
    local low, high = (strake - 1) / strakes, strake / strakes
    local paint = strake == 5 and mix("redDark", "woodGrey", 0.25) or mix("woodDark", "woodGrey", low * 0.6)
    local gap = (strake - 1.5) * breach + between(-0.6, 0.6)
    for i = 1, stations do
      local a, b = (i - 1) / stations, i / stations
      if math.abs(i - 5.6) > gap then
        pieces[#pieces + 1] = polygon { points = { hull(a, low), hull(a, high), hull(b, high), hull(b, low) },
          twoSided = true, color = color(paint, between(0.8, 1.15) * (strake % 2 == 0 and 0.8 or 1.1)) }
      end
    end
  end
  for i = 3, 8 do
    local top, path = between(0.7, 1.08), {}
    for j = 0, 3 do path[j + 1] = hull(i / stations, top * j / 3) * Vec(0.95, 1, 1) end
    pieces[#pieces + 1] = tube { path = path, radius = { 0.26, 0.26, 0.22, 0.12 }, sides = 4, color = "woodDark" }
  end
  return join(pieces)
end

local pieces = { side(0.62), side(0.35):scale(-1, 1, 1) }
local function across(a, b, paint)
  pieces[#pieces + 1] = polygon { points = { a, b, b * Vec(-1, 1, 1), a * Vec(-1, 1, 1) }, twoSided = true,
    color = color(paint, between(0.8, 1.15)) }
end
for strake = 1, strakes do across(hull(0, (strake - 0.99) / strakes), hull(0, strake / strakes), "woodDark") end
for _, i in ipairs { 1, 2, 9, 10, 11, 12 } do
  across(hull((i - 1) / stations, 0.83), hull(i / stations, 0.83), "woodGrey")
end

local function spar(from, to, radius)
  return tube { path = { from, to }, radius = { radius, radius * 0.6 }, sides = 5, color = "wood" }
end
local rags = {}
for i, drop in ipairs { 4.4, 5.2, 2.6, 3.6, 1.4, 2.2 } do
  local function yard(x, down) return Vec(x, 13.5 + x * 0.22 - down, 5 + down * 0.15) end
  local x = i * 1.3 - 5.2
  rags[i] = polygon { points = { yard(x, 0), yard(x + 1.3, 0), yard(x + 1.3, drop * 0.7), yard(x + 0.3, drop) },
    twoSided = true, color = color("sailcloth", between(0.8, 1)) }
end

return join(pieces, spar({ 0, 0, 4.5 }, { 0, 16, 4.7 }, 0.4), spar({ -4.6, 12.5, 5 }, { 4.6, 14.5, 5 }, 0.2),
  spar({ 0, 5.6, 10 }, { 0, 8.4, 16.5 }, 0.3), spar({ 0, 0, -4.5 }, { 0.2, 8, -4.8 }, 0.4),
  join(rags):sway(function(p) return math.max(0, math.min(0.7, (13.4 + p.x * 0.22 - p.y) * 0.15)) end))
  :turn(-7, 0, -26):move(0, -0.6)
