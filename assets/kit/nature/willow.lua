-- A weeping willow: a low dome with curtains of leaves.
local between = require("_parts").between
local plants = require "_plants"

local tree = { plants.tree { radius = 0.36, fork = Vec(0.3, 2.2, 0), limbs = 3, dark = "leaf", light = "leafLight",
  stretch = 0.66, clumps = { { 0, 5.2, 0, 2 }, { -1.4, 4.5, 0.5, 1.4, detail = 1 }, { 1.5, 4.5, 0.4, 1.4, detail = 1 },
    { 0, 4.5, -1.5, 1.4, detail = 1 }, { 0, 4.5, 1.5, 1.3, detail = 1 } } } }
for i = 1, 22 do
  local reach, low = i % 2 == 0 and between(2.6, 2.9) or between(2.1, 2.4), between(0.9, 2.3)
  tree[i + 1] = tube { path = { { 0, 5.5, reach * 0.45 }, { 0, 4.6, reach * 0.88 }, { 0, 3.2, reach },
    { 0, low, reach } },
    radius = { 0, 0.48, 0.36, 0 }, sides = 4, caps = false, color = mix("leaf", "leafLight", between(0.3, 1)) }
    :turn(0, i * 360 / 22)
end

return join(tree):sway(function(p) return math.min(0.25, Vec(p.x, 0, p.z):length() ^ 2 * 0.008 * (6.6 - p.y)) end)
