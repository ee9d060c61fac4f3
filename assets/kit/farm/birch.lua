-- A slender birch with banded bark and pale leaves.
local plants = require "_plants"

local path, radius = {}, {}
for i, y in ipairs { 0, 0.5, 0.62, 1.3, 1.4, 2.1, 2.24, 2.9, 3, 5.5 } do
  path[i], radius[i] = Vec(0.25 * math.sin(y * 0.7) * math.min(y, 1), y, 0.01 * y * y), 0.2 - y * 0.024
end
local trunk = tube { path = path, radius = radius, sides = 5, caps = false }:paint(function(_, _, _, face)
  return (face - 1) // 5 % 2 == 1 and math.random() < 0.65 and "iron" or "birch"
end)

local tree = join(trunk,
  tube { path = { { 0.24, 2.4, 0.06 }, { 0.8, 3.2, 0.1 }, { 1, 4.2, 0.2 } }, radius = { 0.09, 0.07, 0.04 }, sides = 4,
    caps = false, color = "birch" },
  plants.crown({ { -0.1, 6, 0.2, 1.25 }, { 1, 4.5, 0.2, 1.05 }, { -0.7, 4.4, 0.6, 1.05 }, { -0.1, 4.8, -0.8, 1 },
    { 0.6, 5.4, 0.9, 0.7, detail = 1 }, { -0.6, 3.6, -0.3, 0.65, detail = 1 } },
    { dark = "leaf", light = mix("leafLight", "yellow", 0.3), stretch = 1.1 }))

return plants.inWind(tree:move(0, -tree:bounds().min.y), 0.24)
