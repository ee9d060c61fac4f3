-- A small bale, long in X, with a few loose stalks.
local parts = require "_parts"
local between = parts.between

local stalks = {}
for i = 1, 8 do
  local y, z = between(0.12, 0.42), between(-0.2, 0.2)
  stalks[i] = polygon { points = { { 0.5, y - 0.02, z }, { 0.64, y + between(-0.06, 0.1), z * 1.5 },
    { 0.5, y + 0.02, z } },
    twoSided = true, color = color("hay", 1.15), turn = { 0, i % 2 * 180, 0 } }
end

return { parts.bale(), stalks }
