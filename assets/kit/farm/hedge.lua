-- 10 m of field hedge, long in X.
local rings = {}
for i = 0, 8 do
  local x, size = -5 + i * 1.25, (i == 0 or i == 8) and 0.7 or 1 + 0.22 * (i % 2) + 0.2 * noise(Vec(i * 1.7))
  rings[i + 1] = { { x, 0, 0.6 * size }, { x, 0.8 * size, 0.9 * size }, { x, 1.55 * size, 0.45 * size },
    { x, 1.55 * size, -0.45 * size }, { x, 0.8 * size, -0.9 * size }, { x, 0, -0.6 * size } }
end

return loft { rings = rings }:without("-y"):jitter({ 0.25, 0, 0.15 }):facet()
  :paint(function(_, normal) return mix("leafDark", "leafLight", 0.4 + 0.35 * normal.y) end):vary(0.18):sway(0.05)
