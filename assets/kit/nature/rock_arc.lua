-- A bank of rocks, 5 m along X, that curves round +Z.
local list = {}
for i = -3, 3 do
  local angle, size = i * 0.36, 1.5 - math.abs(i) * 0.2 + i % 2 * 0.15
  list[#list + 1] = { 2.5 * math.sin(angle), 1 - 2.5 * math.cos(angle), size, size * (0.75 - i % 2 * 0.15) }
end

return require("_rocks").heap(list, 0)
