-- A pine whose boughs start well above a walker's head, with the stubs of dead ones below.
local woods = require "_woods"

local tree = { woods.fir { height = 12, radius = 2.4, bare = 4.4, tiers = 5, boughs = 7, dark = "pine",
  light = "leaf" } }
for i = 1, 4 do
  tree[i + 1] = tube { path = { { 0, 0, 0.15 }, { 0, 0.25, 0.7 + i % 2 * 0.3 } }, radius = { 0.07, 0.025 }, sides = 3,
    color = "bark" }:turn(0, i * 137):move(0, 2.3 + i * 0.4)
end

return require("_plants").inWind(join(tree), 0.2)
