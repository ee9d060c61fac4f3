-- A shallow duck pond about 6 m by 4.5, with a stony bank, lily pads and bulrushes.
-- The bank is higher than a walker's step all round, which keeps walkers out of the water.
local parts = require "_parts"
local plants = require "_plants"
local between = parts.between

local function shore(angle, reach, y)
  local wobble = reach * (1 + 0.1 * math.sin(angle * 3 + 1))
  return Vec(math.sin(angle) * 2.8 * wobble, y, math.cos(angle) * 2 * wobble)
end
local function ring(reach, y)
  local points = {}
  for i = 1, 14 do points[i] = shore(i * math.pi / 7, reach, y) end
  return points
end

local pond = {
  loft { rings = { ring(1.18, 0), ring(1.02, 0.34), ring(0.92, 0.22) }, caps = false,
    color = mix("soil", "woodPale", 0.3) }:vary(0.12),
  loft { rings = { ring(0.95, 0.24), { Vec(0, 0.25) } }, caps = false, color = "water" }:smooth()
    :tint(function(p) return p.y > 0.245 and 0.5 or 1.15 end):finish { shine = 0.9 },
}
for _, angle in ipairs { 0.2, 0.42, 1.3, 2.15, 2.4, 3.3, 3.95, 4.6, 5.5 } do
  local size = math.cos(angle) < -0.5 and between(0.35, 0.45) or between(0.14, 0.18) -- The near bank is open.
  pond[#pond + 1] = parts.onGround(blob { radius = { size * 1.2, size * 0.8, size }, detail = 1, roughness = 0.3,
    at = shore(angle, 1.04, 0.3), color = "stone" }):vary(0.14)
end
for _, angle in ipairs { 0.9, 1.2, 4.9 } do
  pond[#pond + 1] = lathe { profile = { { between(0.2, 0.3), 0 }, { 0, 0.01 } }, sides = 6, caps = false,
    at = shore(angle, between(0.45, 0.7), 0.27), color = "leaf" }
end
pond[#pond + 1] = plants.bead(0.09, "pink"):move(shore(1, 0.58, 0.32))

for i = 1, 8 do
  local height = between(0.9, 1.4)
  pond[#pond + 1] = join(
    lathe { profile = { { 0.035, 0 }, { 0, height + 0.25 } }, sides = 3, caps = false, color = "leaf" },
    lathe { profile = { { 0.05, height - 0.25 }, { 0.05, height } }, sides = 3, color = "woodDark" },
    plants.leaf(0.4, 0.1, 0.7, "leafLight"):ring(2)
  ):turn(between(-8, 8), between(0, 360)):sway(0.14):move(shore(i < 6 and 2.3 + i * 0.13 or 3.1 + i * 0.11,
    between(0.85, 1), 0.2))
end

return pond
