-- The gate at the start, 6.4 m wide, hung with pennants.
local course = require "_course"
local lettering = require "_lettering"

local paints = { "red", "yellow", "teal", "white", "orange" }
local function sag(x) return 4.05 - 0.5 * (1 - (x / 3.2) ^ 2) end
local pennants, string = {}, {}
for i = 0, 10 do
  local x = -2.75 + i * 0.55
  pennants[i + 1] = polygon { points = { { x - 0.22, sag(x - 0.22), 0 }, { x, sag(x) - 0.5, 0 },
    { x + 0.22, sag(x + 0.22), 0 } }, twoSided = true, color = paints[i % 5 + 1] }
    :sway(function(point) return math.max(sag(point.x) - point.y, 0) * 0.3 end)
end
for i = 0, 8 do string[i + 1] = Vec(-3.2 + i * 0.8, sag(-3.2 + i * 0.8), 0) end
local pole = join(course.post(3.2, 0, 0.5, 4.2, "red"),
  box { size = { 0.5, 0.5, 0.5 }, bevel = 0.05, taper = 0.8, at = { 3.2, 0, 0 }, color = "stone" })
local sign = join(box { size = { 1.1, 0.4, 0.05 }, bevel = 0.015, at = { 0, -0.2, 0 }, color = "teal" },
  lettering("START", 0.17, "white"):move(0, 0, 0.03)):move(3.2, 1.9, 0.11)
return { pole:mirror(), sign, pennants, tube { path = string, radius = 0.015, sides = 3, caps = false, color = "cream" } }
