-- A pit of lava, 14 m by 7, in a kerb of dark stone.
local course = require "_course"

local cells = {}
local function at(x, z)
  local point = Vec(-6.6 + x * 13.2 / 18, 0.1, -3.1 + z * 6.2 / 9)
  local inside = x > 0 and x < 18 and z > 0 and z < 9
  return inside and point + Vec(noise(point * 3, 1), 0, noise(point * 3, 2)) * 0.3 or point
end
for i = 0, 18 * 9 - 1 do
  local x, z = i % 18, i // 18
  cells[i + 1] = polygon { points = { at(x, z), at(x, z + 1), at(x + 1, z + 1), at(x + 1, z) }, color = "#ffffff" }
end
local lava = join(cells):tint(function(point)
  local heat = (1 - math.abs(noise(point * 0.55, 5))) ^ 3
  return heat < 0.5 and mix("#4a0f06", "#e2400a", heat * 2) or mix("#e2400a", "#ffb320", heat * 2 - 1)
end)
return { lava:finish { glow = 1.3 }, course.kerb(7, 3.5, 0.45, 0.28, 1.2, "iron") }
