-- A border of mixed flowers, 2.5 m along X.
local between = require("_parts").between
local garden = require "_garden"
occlusion { strength = 0.4, ground = 0.3 }

local clumps = {}
for i, paint in ipairs { "red", "white", "violet", "yellow", "pink" } do
  clumps[i] = garden.clump(between(0.3, 0.38), 8, paint):move((i - 3) * 0.48, 0, (i % 2 - 0.5) * 0.16)
end
return join(clumps):sway(0.04)
