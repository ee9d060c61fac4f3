-- A banded lighthouse 26 m high, with a lit lantern. Its footing is 3 m deep.
local parts = require "_parts"
local fort = require "_fort"

local function radius(y) return 3.5 - y * 0.07 end
local profile = {}
for y = 2, 19.5, 3.5 do profile[#profile + 1] = { radius(y), y } end

local function opening(y, half, height, paint)
  return parts.block(-half, half, y, y + height, 0, radius(y) + 0.02, paint):without("-z")
end

return {
  fort.drum({ { 4.6, -3 }, { 4.3, 0 }, { 4.2, 1 }, { 4.1, 2 }, { 3, 2.2 } }, 12),
  lathe { profile = profile, sides = 12, caps = false }
    :paint(function(centre) return (centre.y - 2) // 3.5 % 2 == 0 and "white" or "red" end):vary(0.03),
  parts.block(-0.7, 0.7, 0, 2.5, 3, 4.3, "woodDark"), opening(9.8, 0.35, 1.2, "black"):ring(2),
  opening(16.8, 0.3, 1.1, "black"):ring(4),
  lathe { profile = { { 2.1, 19 }, { 3.2, 19.8 }, { 3.2, 20.1 }, { 1.7, 20.1 }, { 1.7, 21 } }, sides = 12, caps = false,
    color = "iron" },
  join(parts.block(-0.06, 0.06, 20.1, 21.2, 2.94, 3.06, "iron"):without("-y", "+y"),
    parts.block(-1.25, 1.25, 21.1, 21.22, 2.94, 3.06, "iron"):without("-x", "+x"),
    parts.block(-0.08, 0.08, 21, 23.2, 1.55, 1.7, "iron"):without("-y", "+y"):turn(0, 22.5)):ring(8),
  lathe { profile = { { 1.55, 21 }, { 1.55, 23.2 } }, caps = false, color = "lamp" }:finish { glow = 2.5 },
  lathe { profile = { { 2.2, 23.2 }, { 1.2, 24.4 }, { 0.2, 25 }, { 0, 26 } }, color = "redDark" },
}
