-- Seven plain firs, to fill a forest behind its nearest trees.
local woods = require "_woods"

local trees = {}
for i, tree in ipairs { { 0, 0, 14 }, { -4.2, -1.6, 11 }, { 4, -2.2, 12 }, { -2.4, 3.4, 9 }, { 2.8, 3, 10.5 },
  { 0, -4.6, 9.5 }, { 6.2, 1.4, 7.5 } } do
  trees[i] = woods.fir { height = tree[3], radius = tree[3] * 0.25, bare = tree[3] * 0.12, tiers = i < 4 and 4 or 3,
    boughs = 5, plain = true, light = mix("needleLight", i % 2 == 0 and "teal" or "leaf", 0.3) }
    :move(tree[1], 0, tree[2])
end

return join(trees):sway(0.15)
