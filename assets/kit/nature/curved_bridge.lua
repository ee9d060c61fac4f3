-- A humped footbridge, 7 m along X, whose ends meet the ground.
local parts = require "_parts"
local half, planks = 3.5, 16

local function deck(x, lift, z)
  return Vec(x, 0.8 * (1 - (x / half) ^ 2) + lift, z)
end

local pieces = {}
for i = 1, planks do
  local from, to = half * (2 * (i - 1) / planks - 1), half * (2 * i / planks - 1)
  pieces[i] = beam { from = deck(from + 0.012, 0.02, 0), to = deck(to - 0.012, 0.02, 0),
    size = { parts.between(2.3, 2.45), 0.08 }, color = mix("wood", "woodPale", parts.between(0, 0.6)) }
end

local side, stringer, rail = {}, {}, {}
for i = 0, 6 do
  stringer[i + 1], rail[i + 1] = deck((i - 3) * 1.15, -0.13, 1.05), deck((i - 3) * 1.08, 0.98, 1.08)
end
for i = -2, 2 do
  local foot = deck(i * 1.5, -0.25, 1.08)
  side[#side + 1] = box { size = { 0.15, i % 4 == 2 and 1.45 or 1.2, 0.15 }, at = foot, color = "woodDark" }
    :without("-y")
  if i < 2 then
    side[#side + 1] = beam { from = deck(i * 1.5, 0.5, 1.08), to = deck(i * 1.5 + 1.5, 0.5, 1.08), size = 0.07,
      color = "wood" }:without(function(_, normal) return math.abs(normal.x) > 0.8 end)
  end
end

return parts.onGround(join(pieces, join(side, tube { path = stringer, radius = 0.13, sides = 4, color = "woodDark" },
  tube { path = rail, radius = 0.075, sides = 4, color = "wood" }):mirror("z")):vary(0.08))
