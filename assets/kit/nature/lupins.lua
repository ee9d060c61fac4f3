-- Spikes of violet and pink over a tuft of leaves.
local between = require("_parts").between
local woods = require "_woods"
occlusion { strength = 0.2 }

return join(woods.clump(6, 0.34, function(i)
  local height = between(0.5, 0.85)
  return join(lathe { profile = { { 0.016, 0 }, { 0, height } }, sides = 3, caps = false, color = "leaf" },
    lathe { profile = { { 0, -0.34 }, { 0.07, -0.28 }, { 0.035, -0.19 }, { 0.052, -0.16 }, { 0, 0.03 } }, sides = 4,
      at = { 0, height, 0 }, color = i % 3 == 0 and "pink" or mix("violet", "blue", between(0, 0.4)) }:vary(0.2))
end), woods.clump(10, 0.25, function() return woods.blade(between(0.22, 0.36), 0.12, 0.25, "leaf") end)):sway(0.08)
