-- Washing on a 4.4 m line along X, flapping in the wind.
local function lineAt(x) return 1.8 + 0.04 * x * x end

local function cloth(x, outline, paint)
  local points = {}
  for i, point in ipairs(outline) do points[i] = { x + point[1], lineAt(x + point[1]) + point[2], -point[2] * 0.1 } end
  return polygon { points = points, twoSided = true, color = paint }
    :sway(function(p) return (lineAt(p.x) - p.y) * 0.3 end)
end

local line = {}
for x = -2, 2 do line[#line + 1] = { x * 1.1, lineAt(x * 1.1), 0 } end

return {
  box { size = { 0.1, 2.15, 0.1 }, at = { 2.2, 0, 0 }, color = "woodGrey" }:without("-y"):mirror(),
  beam { from = { 2.2, 2, -0.3 }, to = { 2.2, 2, 0.3 }, size = 0.07, color = "woodGrey" }:mirror(),
  tube { path = line, radius = 0.016, sides = 3, caps = false, color = "white" },
  cloth(-1.25, { { -0.6, 0 }, { -0.6, -1.15 }, { 0.6, -1.1 }, { 0.6, 0 } }, "white"),
  cloth(0.1, { { -0.3, 0 }, { -0.52, -0.22 }, { -0.38, -0.34 }, { -0.26, -0.24 }, { -0.26, -0.75 }, { 0.26, -0.75 },
    { 0.26, -0.24 },
    { 0.38, -0.34 }, { 0.52, -0.22 }, { 0.3, 0 } }, "red"),
  cloth(1.05, { { -0.24, 0 }, { -0.3, -1 }, { -0.07, -1 }, { 0, -0.35 }, { 0.07, -1 }, { 0.3, -1 }, { 0.24, 0 } },
    "blue"),
  cloth(1.7, { { -0.17, 0 }, { -0.17, -0.55 }, { 0.17, -0.55 }, { 0.17, 0 } }, "yellow"),
}
