-- The surface of the pool, 9 m by 7, with light playing in it.
occlusion { strength = 0 }
local cells = {}
local function at(x, z) return Vec(-4.5 + x * 9 / 16, 0, -3.5 + z * 7 / 13) end
for i = 0, 16 * 13 - 1 do
  local x, z = i % 16, i // 16
  cells[i + 1] = polygon { points = { at(x, z), at(x, z + 1), at(x + 1, z + 1), at(x + 1, z) }, color = "#3fb2d6" }
end
return join(cells):tint(function(point)
  local shallows = math.max(math.abs(point.x) / 4.5, math.abs(point.z) / 3.5) ^ 4
  return 0.62 + 0.4 * shallows + 0.3 * (1 - math.abs(noise(point * 0.9, 3))) ^ 3
end):finish { shine = 0.8 }
