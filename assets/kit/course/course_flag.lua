-- A chequered flag on a pole 2.8 m high.
local cloth = {}
local function at(column, row) return Vec(0.04 + column * 0.24, 1.95 + row * 0.24, 0.07 * math.sin(column * 1.4)) end
for i = 0, 14 do
  local column, row = i % 5, i // 5
  cloth[i + 1] = polygon { twoSided = true, color = i % 2 == 0 and "white" or "black",
    points = { at(column, row), at(column + 1, row), at(column + 1, row + 1), at(column, row + 1) } }
end
return {
  lathe { profile = { { 0.16, 0 }, { 0.04, 0.1 }, { 0.03, 2.72 } }, sides = 6, color = "steel" },
  blob { radius = 0.07, detail = 1, at = { 0, 2.76, 0 }, color = "brass" },
  join(cloth):sway(function(point) return math.max(point.x - 0.04, 0) * 0.2 end),
}
