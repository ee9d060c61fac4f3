-- A round stone tower 11 m across and 15 m high, with a gun and a flag. Its footing is 1.5 m deep.
local parts = require "_parts"
local fort = require "_fort"

local sides, roof = 16, 13.2
local function radius(y) return 4.3 + 1.2 * math.max(0, 1 - y / 11) ^ 2 end
local function face(y) return radius(y) * math.cos(math.pi / sides) end

local courses = {}
for y = -1.5, 11.6, 1 do
  courses[#courses + 1] = fort.drum({ { radius(y), y }, { radius(y + 1), y + 1 } }, sides)
    :turn(0, #courses % 2 * 180 / sides)
end

local function arch(half, height, depth, paint)
  return extrude { depth = depth, color = paint, outline = { { -half, 0 }, { half, 0 }, { half, height - half },
    { half * 0.6, height - half * 0.25 }, { 0, height }, { -half * 0.6, height - half * 0.25 },
      { -half, height - half } } }
    :without("-z")
end
local function window(y, bearing)
  return join(arch(0.6, 1.9, 0.7, "masonryDark"), arch(0.34, 1.45, 0.76, "black"):move(0, 0.2))
    :move(0, y, face(y) - 0.15):turn(0, bearing)
end

return {
  join(courses):tint(function(p) return 0.78 + 0.22 * math.min(1, p.y / 5) end),
  lathe { profile = { { radius(5.3), 5.2 }, { radius(5.3) + 0.25, 5.4 }, { radius(5.8), 5.8 } }, sides = sides,
    caps = false, color = "masonryDark" },
  extrude { outline = { { 0, 0 }, { 0.9, 0.9 }, { 0.9, 1.3 }, { 0, 1.3 } }, depth = 0.5, color = "masonryDark" }
    :move(4.15, 11):ring(sides),
  fort.drum({ { 4.2, 12.3 }, { 5.2, 12.3 }, { 5.2, 13.1 }, { 5.2, 13.8 }, { 4.5, 13.8 }, { 4.5, roof } }, sides),
  lathe { profile = { { 4.5, roof }, { 0, roof } }, sides = sides, caps = false, color = "woodGrey" }:vary(0.12),
  parts.block(-1, 1, 13.8, 15, 4.35, 5.02, "masonry"):without("-y"):turn(0, 22.5):ring(8):vary(0.1),
  join(arch(1.35, 3.5, 1.5, "masonryDark"), arch(0.95, 3.05, 1.56, "woodDark"),
    parts.panel(-0.95, 0.95, 0.6, 0.75, 0.8, "iron"):row(2, { 0, 1.2, 0 })):move(0, 0, 4.75),
  window(7.6, 0):ring(4), window(2.6, 60):ring(3),
  fort.gun():scale(1.35):move(0, roof, 3.5),
  fort.flag(10, 5.2):move(0, roof, -0.5),
}
