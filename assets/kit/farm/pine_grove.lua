-- Six conifers of mixed height.
local plants = require "_plants"

local trees = {}
for i, tree in ipairs { { -1.5, -2, 11.5 }, { -6, 0, 8.5 }, { 3, -2.6, 9.5 }, { 6.3, 0.8, 7.5 }, { 1.6, 2.6, 6.5 },
  { -3, 3.2, 5.5 } } do
  trees[i] = plants.pine(tree[3], 4, 10):move(tree[1], 0, tree[2])
end

return join(trees):sway(0.15)
