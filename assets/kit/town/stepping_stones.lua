-- 2.5 m of garden path along Z.
local between = require("_parts").between
occlusion { strength = 0.3 }

local stones = {}
for i = 0, 3 do
  stones[i + 1] = lathe { profile = { { 0.33, 0 }, { 0.29, 0.05 } }, sides = 7, turn = { 0, between(0, 360), 0 },
    color = color("stone", between(0.75, 1.15)) }:without("-y"):jitter({ 0.03, 0, 0.03 }):scale(1.25, 1, 0.78)
    :move((i % 2 - 0.5) * 0.16, 0, (i - 1.5) * 0.625)
end
return stones
